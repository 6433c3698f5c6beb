//! The set-up and the dialogs.

use super::*;
use crate::page::tennis::model::forms::{
    EndingEdit, FormEdit, FormKind, FormatEdit, MatchForm, Reason, RuleChoices, ScoreEdit,
    ViolationEdit, Which, Who,
};
use crate::page::tennis::model::{Page, ViewEffect};
use crate::tennis::umpire::{Names, Penalty};

fn fill(tab: &mut Tab<Umpire>, kind: FormKind, edits: impl IntoIterator<Item = FormEdit>) {
    tab.run(Command::OpenForm(kind));
    for edit in edits {
        tab.run(Command::EditForm(edit));
    }
    tab.run(Command::SubmitForm);
}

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
    let edit = |edit| Command::EditSetup(SetupEdit::OtherFormat(edit));
    tab.run(edit(FormatEdit::Code("set3-s:6/tb7@5".into())));
    let choices = RuleChoices { games: 4, ..tab.model.setup().other_format().rule(Which::EachSet) };
    tab.run(edit(FormatEdit::Rule(Which::EachSet, choices)));
    assert_eq!(tab.model.setup().other_format().code(), "SET3-S:4/TB7");
    tab.run(Command::EditSetup(SetupEdit::UseOtherFormat));
    tab.run(Command::StartMatch);
    assert_eq!(tab.reload().model.setup().setup(0).format.to_string(), "SET3-S:4/TB7");
}

#[test]
fn a_violation_climbs_the_ladder_unless_the_umpire_has_chosen_a_step() {
    let (_, mut tab) = on_court("");
    let mut penalise = |edits: &[ViolationEdit]| {
        fill(&mut tab, FormKind::Violation, edits.iter().copied().map(FormEdit::Violation));
        tab.model.game().unwrap().state().worst_penalty
    };
    let [ann, bob] = Player::BOTH.map(ViolationEdit::Offender);
    assert_eq!(penalise(&[]), [None, None]);
    assert_eq!(penalise(&[ann]), [Some(Penalty::Warning), None]);
    assert_eq!(penalise(&[ann]), [Some(Penalty::Point), None]);
    assert_eq!(penalise(&[ViolationEdit::Rung(2), bob])[1], Some(Penalty::Game));
}

#[test]
fn the_player_who_was_to_retire_is_not_left_selected_as_the_winner() {
    let (_, mut tab) = on_court("1");
    let edits = [EndingEdit::Who(Who::One), EndingEdit::Reason(Reason::Stopped)];
    fill(&mut tab, FormKind::Ending, edits.map(FormEdit::Ending));
    assert_eq!(tab.result(), "Ann – Bob 0-0 (15-0)");
    tab.run(Command::EditForm(FormEdit::Ending(EndingEdit::Who(Who::Two))));
    tab.run(Command::SubmitForm);
    assert_eq!(tab.result(), "Bob d. Ann 0-0 (0-15) (stopped)");
}

#[test]
fn names_applied_unchanged_are_no_correction() {
    let (_, mut tab) = on_court("");
    fill(&mut tab, FormKind::Names, []);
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
    fill(&mut tab, FormKind::Score, [points("20")]);
    assert!(error(&tab, Lang::En).unwrap().starts_with("“20” is not a game score"));
    assert!(error(&tab, Lang::Fr).unwrap().contains("n’est pas un score de jeu"));
    tab.run(Command::EditForm(points("30")));
    assert_eq!(error(&tab, Lang::En), None);
    tab.run(Command::SubmitForm);
    assert_eq!(tab.result(), "Ann – Bob 0-0 (30-0)");
}
