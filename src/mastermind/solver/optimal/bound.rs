//! Lower bounds on the cost of a set: the guesses needed to find each of its codes, added up.

/// How much work stands behind a bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effort {
    /// The size of the set alone.
    Size,
    /// The number of parts that each of its own codes makes.
    Members,
    /// The number of parts that every guess makes.
    Parts,
    /// The sizes of those parts.
    Sizes,
    /// The bound is the cost.
    Exact,
}

/// A cost that a set cannot go below.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bound {
    pub(super) cost: u32,
    pub(super) effort: Effort,
    /// No guess splits the set, or any subset, into more losing parts than this.
    pub(super) branching: u8,
}

impl Bound {
    pub(super) fn of_size(size: usize, branching: u8) -> Bound {
        Bound {
            cost: forest(size as u32, 1, branching),
            effort: if size <= 2 {
                Effort::Exact
            } else {
                Effort::Size
            },
            branching,
        }
    }

    /// Takes in that the best member of a set of `size` codes makes `parts` losing parts.
    pub(super) fn learn_parts(&mut self, size: usize, parts: u8, effort: Effort) {
        let most: u8 = usize::from(self.branching).min(size) as u8;
        let by_member: u32 = after_guess(size, true, parts, most);
        let by_other: u32 = after_guess(size, false, most, most);
        self.cost = self.cost.max(by_member.min(by_other));
        // A guess that leaves single codes, or one pair at most, costs just what its bound says.
        let member_settles: bool = usize::from(parts) + 2 >= size;
        let other_settles: bool = effort == Effort::Parts && usize::from(most) == size;
        self.effort = if member_settles || other_settles {
            Effort::Exact
        } else {
            effort
        };
    }
}

/// The cost of `codes` codes in the fullest forest: `roots` are found at the first guess, and each
/// further guess finds `branching` times as many as the last.
pub(super) fn forest(mut codes: u32, roots: u32, branching: u8) -> u32 {
    let (mut cost, mut level): (u32, u32) = (0, roots.max(1));
    while codes > 0 {
        cost += codes;
        codes = codes.saturating_sub(level);
        level *= u32::from(branching);
    }
    cost
}

/// The least cost of a set whose first guess makes `parts` losing parts.
pub(super) fn after_guess(size: usize, is_member: bool, parts: u8, branching: u8) -> u32 {
    let size: u32 = size as u32;
    size + forest(size - u32::from(is_member), u32::from(parts), branching)
}
