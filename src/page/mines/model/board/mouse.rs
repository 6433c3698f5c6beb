//! What the mouse's buttons mean.

/// Bits of a pointer event's `buttons`.
pub const LEFT: u16 = 1;
const RIGHT: u16 = 2;
const MIDDLE: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// Opens a cell, or chords on a number.
    Dig,
    Flag,
    /// Acts on a number only.
    Chord,
}

#[derive(Default)]
pub struct Mouse {
    buttons: u16,
    /// What the next release will do.
    armed: Option<Click>,
}

impl Mouse {
    /// Takes the buttons that are now down. A flag comes on a press, the rest on the first release.
    pub fn update(&mut self, buttons: u16) -> Option<Click> {
        let buttons = buttons & (LEFT | RIGHT | MIDDLE);
        let before = std::mem::replace(&mut self.buttons, buttons);
        match buttons {
            _ if before & !buttons != 0 => return self.armed.take(),
            _ if before == buttons => {}
            RIGHT => return Some(Click::Flag),
            LEFT => self.armed = Some(Click::Dig),
            _ => self.armed = Some(Click::Chord),
        }
        None
    }

    pub fn armed(&self) -> Option<Click> {
        self.armed
    }

    /// Keeps the next release from clicking.
    pub fn disarm(&mut self) {
        self.armed = None;
    }

    pub fn is_down(&self) -> bool {
        self.buttons != 0
    }
}

#[cfg(test)]
mod tests {
    use super::Click::*;
    use super::*;

    #[test]
    fn each_sequence_of_buttons_acts_once() {
        const BOTH: u16 = LEFT | RIGHT;
        let check = |sequence: &[u16], expected: &[(usize, Click)]| {
            let mut mouse = Mouse::default();
            let steps = sequence.iter().enumerate();
            let clicks: Vec<_> = steps.filter_map(|(k, &b)| Some((k, mouse.update(b)?))).collect();
            assert_eq!(clicks, expected, "{sequence:?}");
        };
        check(&[LEFT, LEFT, 0], &[(2, Dig)]);
        check(&[RIGHT, RIGHT, 0], &[(0, Flag)]);
        check(&[MIDDLE, 0], &[(1, Chord)]);
        check(&[8, 0], &[]);
        for last in [LEFT, RIGHT] {
            check(&[LEFT, BOTH, last, 0], &[(2, Chord)]);
            check(&[RIGHT, BOTH, last, 0], &[(0, Flag), (2, Chord)]);
        }
        check(&[RIGHT, BOTH, RIGHT, BOTH, RIGHT], &[(0, Flag), (2, Chord), (4, Chord)]);
    }
}
