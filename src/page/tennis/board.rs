//! Where things go on the scoreboard, and how a long name is made to fit.

use crate::page::geometry::Rect;

/// Font sizes. A name takes two lines rather than be small, and is cut rather than pass the smallest.
const SMALL_NAME: f64 = 14.0;
const SMALLEST_NAME: f64 = 10.0;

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

/// The names of one side, set in the room that they have.
pub struct NameLines {
    pub size: f64,
    /// The lines of each name.
    names: Vec<Vec<String>>,
}

impl NameLines {
    /// Sets both sides' names, in the largest size that suits the two. `width_of` measures a text
    /// at a font size.
    pub fn for_both(
        names: &[Vec<String>; 2],
        rooms: [Rect; 2],
        width_of: impl Fn(&str, f64) -> f64,
    ) -> [Self; 2] {
        let both = [0, 1].map(|side| Self::new(&names[side], rooms[side], &width_of));
        let size = both[0].size.min(both[1].size);
        both.map(|lines| Self { size, ..lines })
    }

    /// The last line of the name at `index`, with how far its middle is below that of the room.
    pub fn end_of_name(&self, index: usize) -> Option<(&str, f64)> {
        self.lines().take(self.names[..=index].iter().map(Vec::len).sum()).last()
    }

    fn new(names: &[String], room: Rect, width_of: impl Fn(&str, f64) -> f64) -> Self {
        let size_for = |lines: &[Vec<&str>]| {
            let count = lines.iter().map(Vec::len).sum::<usize>();
            let usual = room.height * [0.44, 0.32, 0.26, 0.2][count.clamp(1, 4) - 1];
            // On a low board, names fill the row rather than be small.
            let tallest = usual.max(SMALL_NAME.min(room.height / (1.25 * count as f64)));
            // Widths are not quite proportional to the size, hence the margin.
            let fitted = |line: &&str| tallest * 0.95 * room.width / width_of(line, tallest);
            lines.iter().flatten().map(fitted).fold(tallest, f64::min)
        };
        let whole: Vec<_> = names.iter().map(|name| vec![name.as_str()]).collect();
        let breaks_below =
            (room.height * if names.len() == 1 { 0.26 } else { 0.2 }).max(SMALL_NAME);
        let broken = names.iter().map(|name| match two_lines(name) {
            Some(lines) if width_of(name, breaks_below) > room.width => Vec::from(lines),
            _ => vec![name.as_str()],
        });
        let broken: Vec<_> = broken.collect();
        let lines = if size_for(&broken) > size_for(&whole) { broken } else { whole };

        let size = size_for(&lines).max(SMALLEST_NAME);
        let cut = |line: &&str| shortened(line, |text| width_of(text, size) <= room.width + 1.0);
        Self { size, names: lines.iter().map(|name| name.iter().map(cut).collect()).collect() }
    }

    /// Each line, with how far its middle is below that of the room.
    pub fn lines(&self) -> impl Iterator<Item = (&str, f64)> {
        let lines = self.names.iter().flatten().enumerate();
        lines.map(|(index, line)| (line.as_str(), self.offset(index as f64)))
    }

    /// How far the middle of the name at `index` is below that of the room.
    pub fn offset_of_name(&self, index: usize) -> f64 {
        let above: usize = self.names[..index].iter().map(Vec::len).sum();
        self.offset(above as f64 + (self.names[index].len() - 1) as f64 / 2.0)
    }

    fn offset(&self, line: f64) -> f64 {
        let count = self.names.iter().map(Vec::len).sum::<usize>();
        let spacing = if count > 2 { 1.1 } else { 1.25 };
        spacing * self.size * (line - (count - 1) as f64 / 2.0)
    }
}

/// Breaks `name` at the space or hyphen nearest its middle.
fn two_lines(name: &str) -> Option<[&str; 2]> {
    let cuts = name.match_indices([' ', '-']).map(|(at, _)| at + 1).filter(|&cut| cut < name.len());
    let cut = cuts.min_by_key(|cut| cut.abs_diff(name.len() / 2))?;
    let (first, second) = name.split_at_checked(cut)?;
    Some([first.trim_end(), second])
}

/// As much of `text` as `fits` allows, with an ellipsis if that is not all.
fn shortened(text: &str, fits: impl Fn(&str) -> bool) -> String {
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
    fn doubles_names_of_25_characters_are_whole_on_a_phone() {
        let names = ["Anne-Sophie Dupré-Lefèvre", "Zoé"].map(str::to_owned);
        let width_of = |text: &str, size: f64| 0.6 * size * text.chars().count() as f64;
        for sets in 1..=5 {
            let room = Row::new(Rect::new(0.0, 0.0, 374.0, 64.0), sets, true).name;
            let set = NameLines::new(&names, room, width_of);
            let (lines, offsets): (Vec<_>, Vec<_>) = set.lines().unzip();
            assert_eq!(lines, ["Anne-Sophie", "Dupré-Lefèvre", "Zoé"]);
            assert_eq!(set.offset_of_name(1), offsets[2]);
            assert!(offsets[2] + set.size / 2.0 < room.height / 2.0);
        }
    }

    #[test]
    fn on_a_tall_board_a_long_doubles_name_takes_two_lines() {
        let names = ["Anne-Sophie de La Rochefoucauld", "Zoé"].map(str::to_owned);
        let width_of = |text: &str, size: f64| 0.6 * size * text.chars().count() as f64;
        let set = NameLines::new(&names, Rect::new(0.0, 0.0, 400.0, 250.0), width_of);
        assert_eq!((set.lines().count(), set.size > 35.0), (3, true));
    }

    #[test]
    fn both_sides_share_one_size() {
        let names = ["Li", "Maximilienne"].map(|name| vec![name.to_owned()]);
        let width_of = |text: &str, size: f64| 0.6 * size * text.chars().count() as f64;
        let room = Rect::new(0.0, 0.0, 200.0, 100.0);
        let [short, long] = NameLines::for_both(&names, [room; 2], width_of);
        assert_eq!(short.size, long.size);
        assert!(short.size < NameLines::new(&names[0], room, width_of).size);
    }

    #[test]
    fn a_long_name_is_broken_or_cut() {
        assert_eq!(two_lines("Anne-Sophie Dupré-Lefèvre"), Some(["Anne-Sophie", "Dupré-Lefèvre"]));
        assert_eq!(two_lines("Lefèvre-"), None);
        assert_eq!(
            [9, 5].map(|room| shortened("Lefèvre", |text| text.chars().count() <= room)),
            ["Lefèvre", "Lefè…"]
        );
    }
}
