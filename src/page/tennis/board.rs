//! Where things go on the scoreboard, and how a long name is made to fit.

use crate::page::geometry::Rect;

/// One side's half of the board.
pub struct Row {
    pub stripe: Rect,
    /// The server's ball, or the winner's tick.
    pub mark: Rect,
    pub name: Rect,
    pub sets: Vec<Rect>,
    pub points: Option<Rect>,
}

impl Row {
    /// The digits get their room first, and never more than leaves the name a third of the row.
    pub fn new(area: Rect, sets: usize, has_points: bool) -> Self {
        let Rect { y, width, height, .. } = area;
        let unit = height.min(width / 4.5);
        let points = if has_points { (1.65 * unit).min(0.21 * width) } else { 0.0 };
        let set = (0.95 * unit).min((0.55 * width - points) / sets.max(1) as f64);
        let sets_left = area.right() - points - 0.12 * set - set * sets as f64;
        let stripe = Rect::new(area.x, y, 0.1 * unit, height);
        let mark = Rect::new(stripe.right(), y, (0.6 * unit).min(0.08 * width), height);
        Self {
            stripe,
            mark,
            name: Rect::new(mark.right(), y, sets_left - mark.right(), height),
            sets: (0..sets)
                .map(|k| Rect::new(sets_left + set * k as f64, y, set, height))
                .collect(),
            points: has_points.then(|| Rect::new(area.right() - points, y, points, height)),
        }
    }
}

/// Breaks `name` at the space or hyphen nearest its middle.
pub fn two_lines(name: &str) -> Option<[&str; 2]> {
    let cuts = name.match_indices([' ', '-']).map(|(at, _)| at + 1).filter(|&cut| cut < name.len());
    let cut = cuts.min_by_key(|cut| cut.abs_diff(name.len() / 2))?;
    let (first, second) = name.split_at_checked(cut)?;
    Some([first.trim_end(), second])
}

/// As much of `text` as `fits` allows, with an ellipsis if that is not all.
pub fn shortened(text: &str, fits: &dyn Fn(&str) -> bool) -> String {
    let shorter = (0..text.len()).rev().filter_map(|cut| Some(format!("{}…", text.get(..cut)?)));
    std::iter::once(text.to_owned()).chain(shorter).find(|text| fits(text)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_columns_never_overlap_and_leave_room_for_the_name() {
        for (width, height) in [(374.0, 90.0), (1140.0, 128.0), (1880.0, 430.0), (780.0, 480.0)] {
            for sets in 1..=5 {
                let row = Row::new(Rect::new(0.0, 0.0, width, height), sets, true);
                let columns =
                    [vec![row.stripe, row.mark, row.name], row.sets, vec![row.points.unwrap()]]
                        .concat();
                assert!(columns.windows(2).all(|pair| pair[0].right() <= pair[1].x + 1e-9));
                assert!(row.name.width >= width / 3.2, "{sets} sets at {width}");
            }
        }
    }

    #[test]
    fn a_long_name_is_broken_or_cut() {
        assert_eq!(two_lines("Anne-Sophie Dupré-Lefèvre"), Some(["Anne-Sophie", "Dupré-Lefèvre"]));
        assert_eq!(two_lines("Lefèvre-"), None);
        assert_eq!(
            [9, 5].map(|room| shortened("Lefèvre", &|text| text.chars().count() <= room)),
            ["Lefèvre", "Lefè…"]
        );
    }
}
