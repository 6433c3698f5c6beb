//! The set-up and the dialogs.

use super::*;
use crate::page::tennis::model::forms::{
    EndingEdit, FormatChoiceEdit, FormatEdit, IncidentEdit, IncidentKind, MatchForm, Reason,
    RuleChoices, RulesEdit, ScoreEdit, ServerEdit, TossEdit, Which, Who,
};
use crate::page::tennis::model::{Page, ViewEffect, settings};
use crate::tennis::umpire::{BallChanges, How, Ladder, Names, Penalty, Rules, Tally, TossChoice};

const ANN: Seat = Seat { side: Player::One, partner: false };
const BOB: Seat = Seat { side: Player::Two, partner: false };

#[test]
fn a_long_name_is_refused_until_it_changes_and_a_pasted_one_is_tidied() {
    let mut tab = Tab::<Umpire>::open(&Disk::default(), COURT);
    let field = NameField::Person(Seat { side: Player::One, partner: false });
    tab.start_match(&"é".repeat(Names::MAX_LENGTH + 1));
    assert_eq!(tab.model.page(), Some(Page::Setup));
    assert_eq!(tab.view_effects, [ViewEffect::FocusSetupName(field)]);
    assert!(tab.model.setup().names().error(field).is_some());
    tab.run(Command::EditSetup(SetupEdit::Name(field, " Zoé \t Ré\r\n".into())));
    assert_eq!(tab.model.setup().names().error(field), None);
    tab.run(Command::StartMatch);
    assert_eq!(tab.result(), "Zoé Ré – Bob 0-0");
}

#[test]
fn a_formats_choices_and_code_rewrite_each_other_and_it_is_remembered() {
    let mut tab = Tab::<Umpire>::open(&Disk::default(), COURT);
    let edit = |edit| Command::EditFormat(FormatChoiceEdit::EditOther(edit));
    tab.run(edit(FormatEdit::Code("set3-s:6/tb7@5".into())));
    let choices = RuleChoices { games: 4, ..tab.model.setup().format.other().rule(Which::EachSet) };
    tab.run(edit(FormatEdit::Rule(Which::EachSet, choices)));
    assert_eq!(tab.model.setup().format.other().code(), "SET3-S:4/TB7");
    tab.run(Command::EditFormat(FormatChoiceEdit::UseOther));
    tab.run(Command::StartMatch);
    assert_eq!(tab.reload().model.setup().format.chosen().to_string(), "SET3-S:4/TB7");
}

#[test]
fn a_violation_climbs_the_ladder_unless_the_umpire_has_chosen_a_step() {
    let (_, mut tab) = on_court("");
    let mut penalise = |edits: &[IncidentEdit]| {
        tab.fill(
            FormKind::Incident(IncidentKind::Code),
            edits.iter().cloned().map(FormEdit::Incident),
        );
        [ANN, BOB].map(|seat| tab.state().conduct.worst_of(seat))
    };
    assert_eq!(penalise(&[]), [None, None]);
    assert_eq!(penalise(&[IncidentEdit::Player(ANN)]), [Some(Penalty::Warning), None]);
    assert_eq!(penalise(&[IncidentEdit::Player(ANN)]), [Some(Penalty::Point), None]);
    let grave = [IncidentEdit::Penalty(Penalty::Game), IncidentEdit::Player(BOB)];
    assert_eq!(penalise(&grave)[1], Some(Penalty::Game));
}

#[test]
fn time_violations_cost_the_server_a_serve_and_the_receiver_a_point_and_leave_the_code_alone() {
    let (_, mut tab) = on_court("");
    let mut record = |kind, seat| {
        tab.fill(FormKind::Incident(kind), [FormEdit::Incident(IncidentEdit::Player(seat))]);
        (tab.state().second_serve, tab.state().score.points())
    };
    assert_eq!(
        [BOB, BOB, ANN, ANN].map(|seat| record(IncidentKind::Time, seat)),
        [(false, [0, 0]), (false, [1, 0]), (false, [1, 0]), (true, [1, 0])]
    );
    assert_eq!(record(IncidentKind::Code, BOB), (true, [1, 0]));
    assert_eq!(describe::sanctions(Lang::En, tab.state(), Player::Two), "Warning, time violation");
}

#[test]
fn a_note_that_is_too_long_keeps_its_dialog_open() {
    let (_, mut tab) = on_court("");
    let edits = [IncidentEdit::Player(BOB), IncidentEdit::Note("é".repeat(501))];
    tab.fill(FormKind::Incident(IncidentKind::Medical), edits.map(FormEdit::Incident));
    assert!(tab.model.form().is_some() && tab.state().timer.is_none());
    tab.run(Command::EditForm(FormEdit::Incident(IncidentEdit::Note(" left\n ankle ".into()))));
    tab.run(Command::SubmitForm);
    let incident = tab.model.game().unwrap().to_undo().unwrap().incident().unwrap();
    assert_eq!((incident.player, incident.note.as_str()), (Some(BOB), "left ankle"));
}

#[test]
fn a_match_keeps_its_rules_whatever_the_next_one_is_given() {
    let mut tab = Tab::<Umpire>::open(&Disk::default(), COURT);
    let set = |tab: &mut Tab<Umpire>, edit| tab.run(Command::EditSetup(SetupEdit::Rules(edit)));
    set(&mut tab, RulesEdit::Balls(BallChanges::NineEleven));
    tab.start_match("Ann");
    let first = tab.state().clone();
    set(&mut tab, RulesEdit::Ladder(Ladder::Fft));
    tab.start_match("Cleo");
    let nine_eleven = Rules { balls: BallChanges::NineEleven, ..Rules::default() };
    assert_eq!(settings::rules_of(&first, tab.env()), nine_eleven);
    assert_eq!(tab.reload().state().rules, Some(Rules { ladder: Ladder::Fft, ..nine_eleven }));
}

#[test]
fn the_toss_settles_the_server_and_is_recorded_once() {
    let (_, mut tab) = on_court("");
    let edits = [TossEdit::Winner(Player::One), TossEdit::Choice(TossChoice::Receive)];
    tab.fill(FormKind::Toss, edits.map(FormEdit::Toss));
    assert_eq!((tab.state().server(), tab.state().timer.is_some()), (BOB, true));
    tab.fill(FormKind::Toss, []);
    assert_eq!(tab.model.game().unwrap().log().len(), 2);
}

#[test]
fn a_one_set_match_goes_on_once_its_format_is_corrected() {
    let (_, mut tab) = on_court("AAAAAA");
    let mut correct = |code: &str| {
        tab.run(Command::OpenForm(FormKind::Rules));
        tab.run(Command::EditFormat(FormatChoiceEdit::Choose(code.parse().unwrap())));
        tab.run(Command::SubmitForm);
        (tab.model.form().is_some(), tab.state().is_over())
    };
    assert_eq!([correct("SET1-S:4"), correct("SET3-S:6")], [(true, true), (false, false)]);
}

#[test]
fn a_corrected_server_gets_the_earlier_serves() {
    let (_, mut tab) = on_court("A 1");
    tab.fill(FormKind::Server, [FormEdit::Server(ServerEdit::Server(ANN))]);
    assert_eq!(Tally::of_both(&tab.state().games).map(|tally| tally.served), [1, 4]);
}

#[test]
fn a_new_score_with_a_change_of_ends_is_one_correction() {
    let (_, mut tab) = on_court("1");
    let before = tab.state().clone();
    let edits = [ScoreEdit::Games(0, ["1".into(), String::new()]), ScoreEdit::OnLeft(Player::Two)];
    tab.fill(FormKind::Score, edits.map(FormEdit::Score));
    assert_eq!(tab.state().on_left, Player::Two);
    tab.run(Command::Record(Event::Undo));
    assert_eq!(tab.state(), &before);
}

#[test]
fn undoing_back_to_a_wrong_point_keeps_the_renaming_and_the_suspension() {
    let (_, mut tab) = on_court("11");
    tab.fill(FormKind::Names, [FormEdit::Name(NameField::Person(BOB), "Bo".into())]);
    tab.wait(5000);
    tab.run(Command::Record(Event::Suspend));
    tab.wait(60_000);
    for event in [Event::Undo, Event::Undo, Event::Undo, Event::Ace] {
        tab.run(Command::Record(event));
    }
    let tab = tab.reload();
    assert_eq!(tab.result(), "Ann – Bo 0-0 (30-0)");
    assert_eq!(tab.state().games.points().last().unwrap().how, How::Ace);
    assert_eq!((tab.state().suspended, tab.state().clock.seconds(u64::MAX)), (true, 5));
}

#[test]
fn the_player_who_was_to_retire_is_not_left_selected_as_the_winner() {
    let (_, mut tab) = on_court("1");
    let edits = [EndingEdit::Player(ANN), EndingEdit::Reason(Reason::Stopped)];
    tab.fill(FormKind::Ending, edits.map(FormEdit::Ending));
    assert_eq!(tab.result(), "Ann – Bob 0-0 (15-0)");
    tab.run(Command::EditForm(FormEdit::Ending(EndingEdit::Who(Who::Two))));
    tab.run(Command::SubmitForm);
    assert_eq!(tab.result(), "Bob d. Ann 0-0 (0-15) (stopped)");
}

#[test]
fn names_applied_unchanged_are_no_correction() {
    let (_, mut tab) = on_court("");
    tab.fill(FormKind::Names, []);
    assert_eq!(tab.model.game().unwrap().log(), []);
}

#[test]
fn a_scores_error_is_worded_in_either_language_and_clears_with_an_edit() {
    let (_, mut tab) = on_court("");
    let points = |one: &str| FormEdit::Score(ScoreEdit::Points([one.into(), String::new()]));
    let error = |tab: &Tab<Umpire>, lang| match tab.model.form() {
        Some(MatchForm::Score(form)) => form.error().map(|error| error.text(lang)),
        _ => panic!("the dialog has closed"),
    };
    tab.fill(FormKind::Score, [points("20")]);
    assert!(error(&tab, Lang::En).unwrap().starts_with("“20” is not a game score"));
    assert!(error(&tab, Lang::Fr).unwrap().contains("n’est pas un score de jeu"));
    tab.run(Command::EditForm(points("30")));
    assert_eq!(error(&tab, Lang::En), None);
    tab.run(Command::SubmitForm);
    assert_eq!(tab.result(), "Ann – Bob 0-0 (30-0)");
}
