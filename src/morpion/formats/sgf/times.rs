//! SGF's properties for the clocks.

use crate::record::tags::Tags;
use crate::record::time_control::{TIME_CONTROL, TimeControl, write_seconds};

/// The seconds left after a move, for each side.
pub(super) const TIME_LEFT: [&str; 2] = ["BL", "WL"];

const BASE: &str = "TM";
const OVERTIME: &str = "OT";

/// How Go servers name an increment: `OT[3 fischer]`.
const INCREMENT: &str = " fischer";

/// Puts a time with an increment in PGN's terms. Any other kind stays as the file has it.
pub(super) fn read_control(tags: &mut Tags) {
    let control = || {
        let increment: &str = tags.known(OVERTIME)?.strip_suffix(INCREMENT)?;
        TimeControl::of_tag(&format!("{}+{increment}", tags.known(BASE)?))
    };
    if let Some(control) = control().filter(|_| tags.known(TIME_CONTROL).is_none()) {
        tags.remove(BASE);
        tags.remove(OVERTIME);
        tags.set(TIME_CONTROL, &control.to_tag());
    }
}

/// The inverse of [`read_control`].
pub(super) fn write_control(tags: &mut Tags) {
    let is_free: bool = tags.known(BASE).or(tags.known(OVERTIME)).is_none();
    let comes_back = |control: &TimeControl| tags.known(TIME_CONTROL) == Some(&control.to_tag());
    let control: Option<TimeControl> = tags.known(TIME_CONTROL).and_then(TimeControl::of_tag);
    if let Some(control) = control.filter(|control| is_free && comes_back(control)) {
        tags.remove(TIME_CONTROL);
        tags.set(BASE, &write_seconds(control.base));
        tags.set(OVERTIME, &(write_seconds(control.increment) + INCREMENT));
    }
}
