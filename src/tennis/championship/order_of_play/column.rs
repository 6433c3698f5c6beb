//! The columns of an order of play, and the headers that name them.

use crate::tennis::Player;
use crate::tennis::championship::text::key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Date,
    Time,
    Court,
    Category,
    Event,
    Team(Player),
    Players(Player),
    Format,
    Value,
    Umpire,
}

impl Column {
    pub const ALL: [Self; 12] = [
        Self::Date,
        Self::Time,
        Self::Court,
        Self::Category,
        Self::Event,
        Self::Team(Player::One),
        Self::Players(Player::One),
        Self::Team(Player::Two),
        Self::Players(Player::Two),
        Self::Format,
        Self::Value,
        Self::Umpire,
    ];

    /// The column that `header` names in either language, whatever its case, accents and spaces.
    pub fn named(header: &str) -> Option<Self> {
        let key = key(header);
        Some(match key.as_str() {
            "date" | "jour" | "day" => Self::Date,
            "heure" | "horaire" | "time" => Self::Time,
            "court" | "terrain" => Self::Court,
            "categorie" | "tableau" | "category" => Self::Category,
            "epreuve" | "partie" | "event" => Self::Event,
            "format" => Self::Format,
            "points" => Self::Value,
            "arbitre" | "umpire" => Self::Umpire,
            _ => return Self::of_a_side(&key),
        })
    }

    fn of_a_side(key: &str) -> Option<Self> {
        let (name, side) = match key.strip_suffix(['1', 'a']) {
            Some(name) => (name, Player::One),
            None => (key.strip_suffix(['2', 'b'])?, Player::Two),
        };
        match name.strip_suffix('s').unwrap_or(name) {
            "equipe" | "club" | "universite" | "university" | "team" => Some(Self::Team(side)),
            "joueur" | "joueuse" | "joueurse" | "player" => Some(Self::Players(side)),
            _ => None,
        }
    }
}
