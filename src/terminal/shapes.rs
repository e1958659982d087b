//! Round and square shapes of any size, for [`Canvas::sprite`](super::canvas::Canvas::sprite).

/// The shape of a large piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Disc,
    Ring,
    Square,
    HollowSquare,
    Cross,
}

impl Shape {
    /// Its rows of pixels, in a square of that side.
    pub(crate) fn picture(self, side: usize) -> Vec<String> {
        self.stretched(side, side)
    }

    /// The same in any rectangle.
    pub(crate) fn stretched(self, height: usize, width: usize) -> Vec<String> {
        let radius: f32 = height as f32 / 2.0;
        let from_centre = |place: usize, length: usize| {
            (2.0 * (place as f32 + 0.5) / length as f32 - 1.0).abs() * radius
        };
        let pixel = |y: usize, x: usize| {
            if self.covers(from_centre(y, height), from_centre(x, width), radius) {
                '#'
            } else {
                ' '
            }
        };
        (0..height)
            .map(|y| (0..width).map(|x| pixel(y, x)).collect())
            .collect()
    }

    fn covers(self, y: f32, x: f32, radius: f32) -> bool {
        let stroke: f32 = (radius / 2.8).max(0.9);
        // A little less than the radius, or a small disc would have corners.
        let is_in_disc = |radius: f32| y.hypot(x) <= radius - 0.12;
        match self {
            Shape::Disc => is_in_disc(radius),
            Shape::Ring => is_in_disc(radius) && !is_in_disc(radius - stroke),
            Shape::Square => true,
            Shape::HollowSquare => y.max(x) > radius - stroke,
            Shape::Cross => (y - x).abs() < stroke * 0.75,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shapes_differ_even_when_small() {
        assert_eq!(Shape::Ring.picture(4), [" ## ", "#  #", "#  #", " ## "]);
        for side in 3..20 {
            let shapes = [
                Shape::Disc,
                Shape::Ring,
                Shape::Square,
                Shape::HollowSquare,
                Shape::Cross,
            ];
            let pictures: std::collections::BTreeSet<_> =
                shapes.map(|shape| shape.picture(side)).into();
            assert_eq!(pictures.len(), shapes.len(), "{side}");
        }
    }
}
