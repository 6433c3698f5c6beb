//! Where the pancakes and the cells of the array go, and which one a finger is on.

use crate::page::geometry::{Point, Rect};
use crate::pancake::Variant;
use crate::pancake::stacks::ranks;

pub struct Layout {
    pub area: Rect,
    /// The size of a design pixel: 1 on a 1024 × 768 projector.
    pub unit: f64,
    /// The height of the plate's top.
    pub floor: f64,
    /// The distance from one pancake's top to the next one's.
    pub pitch: f64,
    pub widest: f64,
    /// The side of a cell of the array. It is 0 where there is no array.
    pub cell: f64,
    columns: usize,
    count: usize,
}

/// The height of a row of the array, indices included, in cells.
const CELL_ROW: f64 = 1.55;

impl Layout {
    /// A stack with its indices, above its array.
    pub fn full(area: Rect, count: usize) -> Self {
        let unit = (area.width / 600.0).min(area.height / 560.0).max(0.7);
        let (width, height) = (area.width - 20.0 * unit, area.height * 0.3);
        let (mut cell, mut columns) = (0.0, count);
        for rows in 1..=6 {
            let across = count.div_ceil(rows);
            let side =
                (width / across as f64).min(height / CELL_ROW / rows as f64).min(56.0 * unit);
            // One long row reads better than two that are barely larger.
            if side > cell * 1.35 {
                cell = side;
                columns = across;
            }
        }
        let array = cell * CELL_ROW * count.div_ceil(columns) as f64;
        let floor = area.bottom() - array - 46.0 * unit;
        Self { cell, columns, ..Self::new(area, count, unit, floor, 0.62) }
    }

    /// A stack alone.
    pub fn bare(area: Rect, count: usize) -> Self {
        let unit = (area.width / 340.0).min(area.height / 300.0);
        Self::new(area, count, unit, area.bottom() - 32.0 * unit, 0.72)
    }

    /// Thickens the pancakes of a tiny stack, so that it fills its area. They are a little
    /// narrower, to leave room for the larger badges beside them.
    pub fn close_up(self) -> Self {
        let room = (self.floor - self.area.y) * 0.7 / self.count as f64;
        Self {
            pitch: room.min(self.widest / 4.5).max(self.pitch),
            widest: self.widest * 0.82,
            ..self
        }
    }

    /// `share` is how much of the area's width the widest pancake may take.
    fn new(area: Rect, count: usize, unit: f64, floor: f64, share: f64) -> Self {
        // The room above the stack is where a flip happens.
        let pitch = (floor - area.y) * 0.84 / count as f64;
        let widest = (area.width * share).min(460.0 * unit);
        let pitch = pitch.min((46.0 * unit).max(30.0)).min(widest / 5.0);
        Self { area, unit, floor, pitch, widest, cell: 0.0, columns: count, count }
    }

    /// The top of the pancake at `index`.
    pub fn top(&self, index: usize) -> f64 {
        self.floor - (self.count - index) as f64 * self.pitch
    }

    /// Widths follow ranks, not values, so that any two sizes can be told apart.
    pub fn widths(&self, stack: &[i32], variant: Variant) -> Vec<f64> {
        let ranks = ranks(stack, variant);
        let most = f64::from(ranks.iter().fold(1, |most, rank| rank.abs().max(most)));
        let least = if self.pitch < 12.0 { 0.05 } else { 0.16 };
        let width = |rank: &i32| least + (1.0 - least) * f64::from(rank.abs()) / most;
        ranks.iter().map(|rank| self.widest * width(rank)).collect()
    }

    pub fn cell_at(&self, index: usize) -> Rect {
        let (row, column) = ((index / self.columns) as f64, (index % self.columns) as f64);
        let x = self.area.centre().x + (column - self.columns as f64 / 2.0) * self.cell;
        let y = self.floor + 40.0 * self.unit + row * self.cell * CELL_ROW;
        Rect::new(x, y, self.cell, self.cell)
    }

    /// The pancake at the height of `point`, or the cell under it.
    pub fn index_at(&self, point: Point) -> Option<usize> {
        let slack = 20.0 * self.unit;
        if !(self.area.x..self.area.right()).contains(&point.x) {
            None
        } else if (self.top(0) - slack..self.floor + slack).contains(&point.y) {
            Some((((point.y - self.top(0)) / self.pitch) as usize).min(self.count - 1))
        } else {
            (0..self.count).find(|&index| {
                let cell = self.cell_at(index);
                (cell.x..cell.right()).contains(&point.x)
                    && (cell.y..cell.bottom()).contains(&point.y)
            })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROJECTOR: Rect = Rect::new(0.0, 0.0, 596.0, 560.0);

    #[test]
    fn every_pancake_and_cell_is_in_view_and_can_be_hit() {
        for area in
            [PROJECTOR, Rect::new(0.0, 0.0, 370.0, 260.0), Rect::new(0.0, 0.0, 1200.0, 860.0)]
        {
            for count in 1..=100 {
                let layout = Layout::full(area, count);
                assert!(layout.top(0) > 0.0 && layout.pitch >= 1.0, "{count} in {area:?}");
                for index in 0..count {
                    let cell = layout.cell_at(index);
                    assert!(
                        cell.x > 0.0 && cell.right() < area.width && cell.bottom() < area.height
                    );
                    assert_eq!(layout.index_at(cell.centre()), Some(index));
                    let middle = Point::new(9.0, layout.top(index) + layout.pitch / 2.0);
                    assert_eq!(layout.index_at(middle), Some(index));
                }
                assert_eq!(layout.index_at(Point::new(9.0, 1.0)), None);
            }
        }
    }

    #[test]
    fn equal_values_are_equally_wide_and_all_are_visible() {
        for stack in [&[4, 4, 4][..], &[0, 1], &[-3, 0, 2], &[1, 999_999, 2, 1]] {
            let widths = Layout::full(PROJECTOR, stack.len()).widths(stack, Variant::Plain);
            for (a, wide) in stack.iter().zip(&widths) {
                assert!(*wide > 60.0);
                for (b, other) in stack.iter().zip(&widths) {
                    assert!(if a == b { wide == other } else { (a < b) == (wide + 50.0 < *other) });
                }
            }
        }
    }
}
