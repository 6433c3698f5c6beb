//! The stack chooser, the menu's field, and what is handed out.

use super::*;
use crate::page::pancake::model::chooser::{ChooserCommand, ChooserEffect, Preset};
use crate::page::pancake::model::handout::HandoutCommand;
use crate::page::pancake::model::worksheet::Printout;
use crate::page::pancake::model::{MenuCommand, ViewEffect};

fn use_chooser(tab: &mut Tab<Classroom>, commands: &[ChooserCommand]) -> Option<ViewEffect> {
    for command in commands {
        tab.send(Command::Chooser(command.clone()));
    }
    tab.view_effects.pop()
}

#[test]
fn a_bad_stack_is_named_and_changes_nothing_until_it_is_mended() {
    let mut tab = open("step=2");
    let typed = |text: &str| [ChooserCommand::TypeSizes(text.into()), ChooserCommand::Submit];
    let effect = use_chooser(&mut tab, &typed("5 abc"));
    assert_eq!((effect, tab.step()), (Some(ViewEffect::Chooser(ChooserEffect::FocusSizes)), 2));
    let error = tab.model.chooser().stack().unwrap_err();
    assert_eq!(error.text(Lang::En), "“abc” is not a whole number.");
    assert!(error.text(Lang::Fr).ends_with("n’est pas un nombre entier."));
    assert_eq!(tab.model.chooser().preview(), None);

    let effect = use_chooser(&mut tab, &typed("5 4"));
    assert_eq!(effect, Some(ViewEffect::Chooser(ChooserEffect::Close)));
    assert_eq!((tab.stack(), tab.step()), (vec![5, 4], 0));
}

#[test]
fn a_bad_count_blocks_the_chooser_until_either_field_changes() {
    for change in [
        ChooserCommand::TypeCount("20".into()),
        ChooserCommand::TypeSizes("1 2".into()),
        ChooserCommand::Pick(Preset::A),
    ] {
        let mut tab = open("");
        let commands = [ChooserCommand::TypeCount("5000".into()), ChooserCommand::Submit];
        let effect = use_chooser(&mut tab, &commands);
        assert_eq!(effect, Some(ViewEffect::Chooser(ChooserEffect::FocusCount)));
        use_chooser(&mut tab, &[change]);
        assert_eq!(tab.model.chooser().count_error(), None);
    }
}

#[test]
fn the_chooser_opens_on_the_lessons_stack_and_variant() {
    let mut tab = open("stack=50,0,7&mode=play&burnt=1");
    use_chooser(&mut tab, &[ChooserCommand::TypeSizes("x".into())]);
    tab.send(Command::OpenChooser);
    assert_eq!(tab.model.chooser().sizes(), "50 0 7");
    assert_eq!(tab.model.chooser().preview().unwrap().stack, [3, 1, 2]);
    use_chooser(&mut tab, &[ChooserCommand::Pick(Preset::Hardest)]);
    assert_eq!(tab.model.chooser().sizes(), "-1 -2 -3");
}

#[test]
fn a_wrong_argument_keeps_the_menu_open_and_its_error_goes_with_it() {
    let mut tab = open("part=2");
    tab.send(Command::Menu(MenuCommand::TypeArgument("10".into())));
    tab.send(Command::Menu(MenuCommand::SubmitArgument));
    assert!(tab.view_effects.is_empty() && tab.model.argument().error().is_some());
    tab.send(Command::Menu(MenuCommand::Open));
    assert_eq!((tab.model.argument().text(), tab.model.argument().error()), ("7", None));

    tab.send(Command::Menu(MenuCommand::TypeArgument(" 3".into())));
    tab.send(Command::Menu(MenuCommand::SubmitArgument));
    assert_eq!(tab.view_effects, [ViewEffect::CloseMenu]);
    tab.assert_says("We reverse tab[0..3]");
}

#[test]
fn the_answer_key_is_printed_once_for_each_request() {
    let mut tab = open("");
    let printouts = [
        HandoutCommand::Print(Printout::AnswerKey),
        HandoutCommand::PrintingStarts,
        HandoutCommand::PrintingEnded,
        HandoutCommand::PrintingStarts,
    ]
    .map(|command| {
        tab.send(Command::Handout(command));
        tab.model.handout().printout()
    });
    assert_eq!(
        printouts,
        [Printout::AnswerKey, Printout::AnswerKey, Printout::Blank, Printout::Blank]
    );
}

#[test]
fn the_notice_of_a_copy_is_gone_when_the_link_is_shown_again() {
    let mut tab = open("");
    tab.send(Command::Handout(HandoutCommand::Copy("link".into())));
    assert_eq!(tab.clipboard, "link");
    assert_eq!(tab.model.handout().copy_outcome().unwrap().text(Lang::Fr), "Copié.");
    tab.send(Command::Handout(HandoutCommand::Share));
    assert_eq!(tab.model.handout().copy_outcome(), None);
}
