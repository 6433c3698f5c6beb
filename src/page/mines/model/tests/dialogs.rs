use super::*;
use crate::mines::Level;
use crate::page::lang::Lang;
use crate::page::mines::model::ViewEffect;
use crate::page::mines::model::dialogs::{
    CustomCommand, DialogCommand, DialogName, Entry, ExchangeCommand, Format, LessonCommand,
};
use crate::page::mines::model::table::TableCommand;

fn with_dialog(hash: &str, name: DialogName) -> Player {
    let mut player = Player::alone(hash);
    player.tab.run(DialogCommand::Open(name).into());
    player
}

fn type_custom(player: &mut Player, entry: Entry, text: &str) {
    player.tab.run(CustomCommand::Edit(entry, text.into()).into());
}

#[test]
fn a_fields_error_clears_when_that_field_changes() {
    let mut player = with_dialog("#/mines", DialogName::Custom);
    let wrong = |player: &Player| {
        let form = player.tab.model.dialogs().custom().form();
        [Entry::Rows, Entry::Cols, Entry::Mines].map(|entry| form.error(entry).is_some())
    };
    type_custom(&mut player, Entry::Rows, "5000");
    type_custom(&mut player, Entry::Cols, "abc");
    player.tab.run(CustomCommand::Submit.into());
    let focus = ViewEffect::FocusEntry(DialogName::Custom, Entry::Rows);
    assert_eq!(player.tab.view_effects.last(), Some(&focus));
    type_custom(&mut player, Entry::Rows, "2");
    assert_eq!(wrong(&player), [false, true, false]);

    type_custom(&mut player, Entry::Cols, "2");
    player.tab.run(CustomCommand::Submit.into());
    assert_eq!(wrong(&player), [false, false, true]);
    type_custom(&mut player, Entry::Cols, "20");
    assert_eq!(wrong(&player), [false; 3]);
    player.tab.run(CustomCommand::Submit.into());
    assert_says(&player.status().caption, "2 × 20, 10 mines");
}

#[test]
fn a_custom_board_too_large_for_no_guessing_does_not_start() {
    let mut player = with_dialog("#/mines", DialogName::Custom);
    type_custom(&mut player, Entry::Rows, "101");
    player.tab.run(CustomCommand::Submit.into());
    assert!(player.tab.model.dialogs().custom().obstacle().is_some());
    assert_says(&player.status().caption, "Beginner");
    player.tab.run(CustomCommand::SetNoGuess(false).into());
    assert!(player.tab.model.dialogs().custom().obstacle().is_none());
}

#[test]
fn an_imports_error_follows_the_language_and_clears_with_its_text() {
    let mut player = with_dialog("#/mines", DialogName::Exchange);
    player.tab.run(ExchangeCommand::Import(Ok("*..\n..".into())).into());
    let error = player.tab.model.dialogs().exchange().error().unwrap();
    assert_eq!(error.text(Lang::Fr), "La ligne 2 a 2 cases au lieu de 3.");
    player.tab.run(ExchangeCommand::TextEdited.into());
    assert_eq!(player.tab.model.dialogs().exchange().error(), None);
}

#[test]
fn a_broken_link_keeps_its_address_and_its_notice_follows_the_language() {
    let mut player = Player::alone("#/mines?rows=9&cols=9&p=0");
    assert_says(&player.notice(), "broken at “p”");
    player.tab.env().lang = Lang::Fr;
    assert_says(&player.notice(), "0 est hors limites");
    assert_says(&player.tab.address, "p=0");
}

#[test]
fn saving_the_mines_makes_a_ranked_game_assisted() {
    let mut player = Player::alone(EXPERT);
    player.dig(0, 0);
    player.tab.run(ExchangeCommand::Export(Format::DotMine).into());
    assert!(player.tab.files[0].text.starts_with("30x16x99\n0"));
    assert_says(&player.status().caption, "assisted");
}

#[test]
fn the_lessons_cell_stays_off_the_border_of_a_smaller_draw() {
    let mut player = with_dialog("#/mines", DialogName::Lesson);
    player.tab.run(LessonCommand::Choose { i: 99, j: 0 }.into());
    player.tab.run(LessonCommand::Edit(Entry::Rows, "2".into()).into());
    player.tab.run(LessonCommand::Draw.into());
    let draw = player.tab.model.dialogs().lesson().current_draw().unwrap();
    assert_eq!((draw.indices(), draw.expected_mines()), ((2, 1), 400));
    let field = draw.field.clone();
    player.tab.run(LessonCommand::Play.into());
    assert_eq!(player.tab.model.round().game().setup().field, field);
}

#[test]
fn a_board_leaves_as_mbf_and_comes_back() {
    let mut player = Player::alone(SMALL);
    player.tab.run(ExchangeCommand::Export(Format::Mbf).into());
    let (name, bytes) = player.tab.binary_files.remove(0);
    assert_eq!((name, &bytes[..6]), ("board.mbf", &[5, 4, 0, 4, 0, 0][..]));

    let mut other = Player::alone("#/mines");
    other.tab.run(ExchangeCommand::ImportMbf(Ok(bytes[..11].to_vec())).into());
    let error = other.tab.model.dialogs().exchange().error().unwrap();
    assert_says(&error.text(Lang::En), "has 11 bytes instead of 12");
    other.tab.run(ExchangeCommand::ImportMbf(Ok(bytes)).into());
    assert_eq!(other.tab.model.round().game().setup().field.to_digits(), "g00p");
}

#[test]
fn a_board_too_wide_for_mbf_says_so_and_stays_ranked() {
    let mut player = Player::alone("#/mines?rows=3&cols=256&mines=200");
    player.dig(1, 128);
    player.tab.run(ExchangeCommand::Export(Format::Mbf).into());
    let error = player.tab.model.dialogs().exchange().export_error().unwrap();
    assert_says(&error.text(Lang::En), "1 to 255 rows and columns, not 3 × 256");
    assert!(!player.tab.model.round().game().was_helped());
}

#[test]
fn a_pasted_link_keeps_its_start() {
    let mut player = Player::alone("#/mines");
    player.tab.run(ExchangeCommand::Import(Ok(format!("https://example.org/{SMALL}"))).into());
    assert_eq!(player.tab.model.round().game().setup().start, Some(Cell::new(0, 4)));
}

#[test]
fn a_custom_board_of_a_standard_size_has_its_own_choice_and_is_remembered() {
    let mut player = with_dialog("#/mines", DialogName::Custom);
    player.tab.run(CustomCommand::SetNoGuess(false).into());
    player.tab.run(CustomCommand::Submit.into());
    let mut player = player.reload();
    player.press("n");
    assert_says(&player.status().caption, "Beginner · classic");
    for level in [Level::STANDARD[0], Level::STANDARD[2]] {
        player.tab.run(TableCommand::Start(level).into());
        assert_says(&player.status().caption, "no guessing");
    }

    player.tab.run(DialogCommand::Open(DialogName::Custom).into());
    let custom = player.tab.model.dialogs().custom();
    let texts = [Entry::Rows, Entry::Cols, Entry::Mines].map(|entry| custom.form().text(entry));
    assert_eq!((texts, custom.is_no_guess()), (["9", "9", "10"], false));
}
