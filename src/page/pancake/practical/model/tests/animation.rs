use super::*;
use crate::page::pancake::model::motion::Move;
use crate::page::pancake::practical::model::film::{Film, FilmCommand};

fn film(desk: &Desk) -> &Film {
    desk.tab.model.bench().results().film.as_ref().expect("there is a film")
}

fn stack(desk: &Desk) -> Vec<i32> {
    film(desk).scene().unwrap().stack
}

fn animate(program: &str, stack: &str) -> Desk {
    let mut desk = Desk::open_at(&format!("{ADDRESS}&stack={stack}"));
    desk.run(Command::Edit(program.into()));
    desk.run(Command::Animate);
    desk
}

#[test]
fn the_sort_plays_line_by_line_to_its_end_and_steps_back() {
    let mut desk = animate(FUNCTIONS, "1,3,2");
    let mut seen = Vec::new();
    while !film(&desk).is_at_end() {
        seen.push((film(&desk).step().line, film(&desk).captions(Lang::En).join(", ")));
        desk.run(Command::Film(FilmCommand::Forward));
    }
    assert_eq!(seen[..2], [(14, String::new()), (15, "i = 2".into())]);
    assert!(seen.contains(&(6, "i = 2, j = 1, k = 2, returns 1".into())), "{seen:?}");
    assert_eq!(stack(&desk), [1, 2, 3]);

    while stack(&desk) == [1, 2, 3] {
        desk.run(Command::Film(FilmCommand::Back));
    }
    assert_eq!(
        (stack(&desk), film(&desk).scene().unwrap().moves),
        (vec![2, 1, 3], vec![Move::Swap(0, 1)])
    );

    desk.run(Command::Film(FilmCommand::Toggle));
    desk.tab.wait(60_000);
    assert!(film(&desk).is_at_end() && !film(&desk).is_playing());
}

#[test]
fn a_wrong_swap_is_seen_to_duplicate_a_pancake() {
    let mut desk = Desk::open();
    desk.test("def renverser_jusqu_a(tab, i):\n    tab[0] = tab[i]\n    tab[i] = tab[0]\n");
    assert_eq!((stack(&desk), film(&desk).is_at_end()), (vec![2, 2], true));
    desk.run(Command::Film(FilmCommand::GoTo(0)));
    assert_eq!(stack(&desk), [1, 2]);
    desk.run(Command::Film(FilmCommand::Forward));
    assert_eq!(
        (stack(&desk), film(&desk).scene().unwrap().outlined),
        (vec![2, 2], [Some(0), None])
    );
    assert_eq!(desk.tab.model.marked_line(Lang::En), Some((2, false)));
}

#[test]
fn without_a_sort_the_last_part_that_is_written_is_animated() {
    let mut desk =
        animate("def renverser_jusqu_a(t, i):\n    print(t)\n    t[:] = t[::-1]\n", "1,2,3,4");
    assert_holds(&desk.status(), "renverser_jusqu_a runs on [1, 2, 3, 4] and i = 3.");
    assert_eq!(desk.tab.model.bench().results().output(Lang::En), "");
    desk.run(Command::Film(FilmCommand::Forward));
    assert_eq!(film(&desk).captions(Lang::En), ["i = 3", "prints [1, 2, 3, 4]"]);
    desk.run(Command::Film(FilmCommand::Forward));
    assert_eq!(film(&desk).scene().unwrap().moves, [Move::Flip(3)]);

    assert_holds(
        &animate(Source::blank(Lang::En).text(), "1").status(),
        "Once its body is written",
    );
}

#[test]
fn an_endless_loop_is_animated_up_to_the_limit() {
    let mut desk = animate("def tri_crepes(tab):\n    while True:\n        tab.append(1)\n", "2,1");
    assert_eq!(film(&desk).step_count(), 10_000);
    assert_holds(&desk.status(), "The animation stops after 10,000 steps");
    desk.run(Command::Film(FilmCommand::GoTo(usize::MAX)));
    assert_eq!(film(&desk).scene(), None);
    assert_holds(&film(&desk).captions(Lang::En)[0], "tab = [2, 1, 1,");
}

#[test]
fn a_stack_that_cannot_be_read_is_not_animated() {
    let mut desk = Desk::open_at(&format!("{ADDRESS}&stack=2,x"));
    desk.tab.run(Command::Animate);
    assert!(desk.tab.model.stack().error().is_some());
    assert_eq!(desk.tab.view_effects, [ViewEffect::ShowStack]);
}
