use super::*;
use crate::tennis::Player::{One, Two};

fn scores(day: &Day) -> Vec<String> {
    let score = |tie: &Tie| {
        let ([one, two], [won, lost]) = (tie.teams, tie.points());
        format!("{one} {won}-{lost} {two}, {} left", tie.matches_left())
    };
    day.ties().iter().map(score).collect()
}

#[test]
fn a_tie_adds_up_whichever_side_each_team_plays_on() {
    let mut day = day_of(SHEET);
    assert_eq!(scores(&day), ["Lyon 2 0-0 Lille, 3 left"]);
    let won = played(row(&day, 0).game(), "11");
    receive(&mut day, &won);
    day.apply(paper(1, &[], Some(Ending::Walkover(One)))).unwrap();
    assert_eq!(scores(&day), ["Lyon 2 2-0 Lille, 1 left"]);
    day.apply(paper(2, &[[5, 0]], Some(Ending::Retirement(One)))).unwrap();
    assert_eq!(scores(&day), ["Lyon 2 2-2 Lille, 0 left"]);
    day.apply(paper(2, &[[5, 0]], Some(Ending::Stopped(None)))).unwrap();
    day.apply(Change::Remove(id(0))).unwrap();
    assert_eq!(scores(&day), ["Lille 0-1 Lyon 2, 0 left"]);
    day.apply(Change::Restore(id(0))).unwrap();
    day.apply(paper(2, &[[5, 0]], Some(Ending::Default(Two)))).unwrap();
    assert_eq!(scores(&day), ["Lyon 2 4-0 Lille, 0 left"]);
}

#[test]
fn a_tie_is_one_date_one_category_and_two_teams() {
    let sizes = |rows: &str| {
        let day = day_of(&format!("Date,Category,Team 1,Team 2,Player 1,Player 2\n{rows}"));
        day.ties().iter().map(|tie| tie.matches.len()).collect::<Vec<_>>()
    };
    let first = "14/01/2027,Men,Évry,Lille,A,B";
    assert_eq!(sizes(&format!("{first}\n,MEN,lille,Evry,C,D")), [2]);
    for other in ["15/01/2027,Men,Évry,Lille", ",Women,Évry,Lille", ",Men,Évry,Lille 2"] {
        assert_eq!(sizes(&format!("{first}\n{other},C,D")), [1, 1], "{other}");
    }
    assert_eq!(sizes(",,Lille,Lille,A,B\n,,Lille,,C,D"), [0; 0]);
}
