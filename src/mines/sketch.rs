//! A position as someone copies it from another program.

use super::{Cell, Face, Game, Level, Mines, Position, Size};

/// A board as its player sees it.
pub(crate) trait Visible {
    fn size(&self) -> Size;

    fn face(&self, cell: Cell) -> Face;

    /// Mines minus flags, if the mines are counted.
    fn mines_left(&self) -> Option<i32>;
}

/// Unlike a [`Position`], it has flags, may lack its number of mines, and can be changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sketch {
    pub(super) size: Size,
    pub mines: Option<usize>,
    /// Row by row.
    pub(super) faces: Vec<Face>,
}

impl Sketch {
    pub fn hidden(size: Size, mines: Option<usize>) -> Self {
        Self { size, mines, faces: vec![Face::Hidden; size.area()] }
    }

    pub fn of_level(Level { size, mines }: Level) -> Self {
        Self::hidden(size, if let Mines::Count(mines) = mines { Some(mines) } else { None })
    }

    pub fn set_face(&mut self, cell: Cell, face: Face) {
        self.faces[self.size.index(cell)] = face;
    }

    pub fn count(&self, is_counted: impl Fn(Face) -> bool) -> usize {
        self.faces.iter().filter(|&&face| is_counted(face)).count()
    }

    /// Keeps the cells that fit, from the top left.
    pub fn resized(&self, size: Size) -> Self {
        let face = |cell| if self.size.contains(cell) { self.face(cell) } else { Face::Hidden };
        Self { size, mines: self.mines, faces: size.cells().map(face).collect() }
    }

    /// `None` until the mines are counted.
    pub fn position(&self) -> Option<Position> {
        let clue = |face: &Face| if let Face::Open(number) = *face { Some(number) } else { None };
        let clues = self.faces.iter().map(clue).collect();
        Some(Position { size: self.size, mines: self.mines?, clues })
    }

    /// The `.mine` text. Its header is left out until the mines are counted.
    pub fn to_text(&self) -> String {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let symbol = |face: &Face| match *face {
            Face::Hidden => 'H',
            Face::Flag => 'F',
            Face::Open(number) => char::from(b'0' + number),
        };
        let header = self.mines.map(|mines| format!("{cols}x{rows}x{mines}"));
        let lines = self.faces.chunks(cols).map(|row| row.iter().map(symbol).collect());
        header.into_iter().chain(lines).collect::<Vec<_>>().join("\n")
    }
}

impl Visible for Game {
    fn size(&self) -> Size {
        Game::size(self)
    }

    fn face(&self, cell: Cell) -> Face {
        Game::face(self, cell)
    }

    fn mines_left(&self) -> Option<i32> {
        Game::mines_left(self)
    }
}

impl Visible for Sketch {
    fn size(&self) -> Size {
        self.size
    }

    fn face(&self, cell: Cell) -> Face {
        self.faces[self.size.index(cell)]
    }

    fn mines_left(&self) -> Option<i32> {
        Some(i32::try_from(self.mines?).ok()? - self.count(|face| face == Face::Flag) as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_reads_back_with_its_flags_and_with_or_without_its_header() {
        for text in ["3x2x2\nF2H\n12H", "F2H\n12H"] {
            let sketch: Sketch = text.to_lowercase().parse().unwrap();
            assert_eq!((sketch.to_text(), sketch.position()), (text.into(), text.parse().ok()));
        }
    }

    #[test]
    fn another_size_keeps_the_top_left() {
        let sketch: Sketch = "3x2x2\nF2H\n12H".parse().unwrap();
        assert_eq!(sketch.resized(Size::new(3, 2).unwrap()).to_text(), "2x3x2\nF2\n12\nHH");
    }
}
