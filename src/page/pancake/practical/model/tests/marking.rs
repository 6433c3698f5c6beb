use super::*;
use crate::page::pancake::practical::part::Part;

#[test]
fn each_answer_gets_its_verdict() {
    let mut desk = Desk::open();
    let answers: Vec<_> = include_str!("answers.txt").split("\n=== ").skip(1).collect();
    assert!(answers.iter().filter(|answer| answer.starts_with("Right")).count() >= 10);
    for answer in answers {
        let (title, rest) = answer.split_once('\n').unwrap();
        let (phrases, code): (Vec<_>, Vec<_>) =
            rest.lines().partition(|line| line.starts_with("> "));
        desk.test(&solution_with(&code.join("\n")));
        for phrase in phrases {
            assert_holds(&format!("{title}: {}", desk.status()), &phrase[2..]);
        }
    }
    assert_eq!(desk.workers_started, 1);
}

#[test]
fn the_blank_file_is_still_to_write_and_the_solution_passes_its_doctests() {
    let mut desk = Desk::open();
    for lang in [Lang::En, Lang::Fr] {
        desk.test(Source::blank(lang).text());
        assert_eq!(desk.grades(), ["to write", "to write", "to write", "–"]);
        assert!(desk.status().ends_with("0 / 3"));
        desk.test(Source::solution(lang).text());
        assert_eq!(desk.grades(), ["passed", "passed", "passed", "11 / 11"]);
    }
}

#[test]
fn the_downloaded_file_runs_its_doctests_under_python() {
    let mut desk = Desk::open();
    desk.run(Command::Edit(Source::solution(Lang::Fr).text().into()));
    desk.run(Command::File(FileCommand::Download));
    let path = std::env::temp_dir().join(format!("{}-{}", process::id(), desk.tab.files[0].name));
    std::fs::write(&path, &desk.tab.files[0].text).unwrap();
    let output = process::Command::new("python3").arg(&path).arg("-v").output().unwrap();
    std::fs::remove_file(path).unwrap();
    assert_holds(&String::from_utf8_lossy(&output.stdout), "11 passed");
}

#[test]
fn a_pupils_own_doctest_is_run_and_tied_to_its_line() {
    let mut desk = Desk::open();
    let own = "def double(n):\n    '''\n    >>> double(2)\n    4\n    >>> double(None)\n    \
        Traceback (most recent call last):\n    ValueError: no\n    >>> double(3)\n    7\n    '''\n    \
        if n is None: raise ValueError('no')\n    return 2 * n\n";
    desk.test(&format!("{own}{FUNCTIONS}"));
    assert_eq!(desk.grades(), ["passed", "passed", "passed", "2 / 3"]);
    assert_holds(&desk.status(), ">>> double(3)\nExpected: 7\nGot: 6");
    assert_eq!(desk.tab.model.marked_line(Lang::En), Some((8, true)));

    desk.test(&format!("'''\n>>>double(3)\n'''\n{FUNCTIONS}"));
    assert_holds(&desk.status(), "A doctest of this docstring cannot be read");
    desk.test(&Source::solution(Lang::En).text().replace('\n', " \n"));
    assert_holds(&desk.status(), "Only the spaces differ.");
}

#[test]
fn an_error_is_marked_at_its_line_until_the_program_changes() {
    let mut desk = Desk::open();
    for (text, line, sentence) in [
        (
            "def f():\n    x = 1\n      y = 2\n",
            3,
            "The lines of a block start with the same spaces",
        ),
        ("x = 1\nprint(x\n", 2, "Each bracket that opens"),
        ("def f():\n\u{a0}   pass\n", 2, "a character that Python does not know"),
        ("x = 1\nx x\n", 2, "Python cannot read this line"),
        ("def tri_crepes(tab):\n    n = 1\n    tab[n] = 0\n", 3, "This index is outside"),
        ("def tri_crepes(tab):\n    print(tab) + 1\n", 2, "One of these values is None"),
        ("\nimport crepes\n", 2, "Only Python’s standard library"),
    ] {
        desk.test(text);
        assert_holds(&desk.status(), sentence);
        assert_eq!(desk.tab.model.marked_line(Lang::En), Some((line, true)), "{text}");
    }
    desk.run(Command::Edit("\n\nimport crepes\n".into()));
    assert_eq!(desk.tab.model.marked_line(Lang::En), None);
    assert_eq!(desk.status(), "Changed since the last run.");
}

#[test]
fn a_function_with_another_name_or_other_parameters_is_named() {
    let mut desk = Desk::open();
    desk.test(&FUNCTIONS.replace("def tri_crepes", "def tri_crêpes"));
    assert_holds(&desk.status(), "no function named tri_crepes");
    desk.test(&solution_with("def tri_crepes(tab, n):\n    tab.reverse()"));
    assert_holds(&desk.status(), "cannot be called with [1]");
}

#[test]
fn what_is_printed_shows_up_to_the_limit() {
    let mut desk = Desk::open();
    let output = |desk: &Desk| desk.tab.model.bench().results().output(Lang::En);
    let solution = Source::solution(Lang::En);
    let printing =
        solution.text().replace("    return j", "    if i == 2: print('j', j)\n    return j");
    desk.test(&format!("{printing}    print('main')\n"));
    assert_eq!(output(&desk), "main\nj 2\nj 2\n");
    assert_holds(&desk.status(), "what print writes included");

    desk.test(&solution_with("print('é' * 50_000)"));
    assert_eq!(output(&desk), "é".repeat(10_000) + "\nOnly the first 10,000 characters are shown.");
}

#[test]
fn a_counter_example_comes_with_its_own_output_alone() {
    let mut desk = Desk::open();
    let search = "def indice_du_maxi_jusqu_a(tab, i):\n    print('i is', i)\n    return 0";
    desk.test(&solution_with(&format!("{search}\nprint('main')")));
    assert_eq!(desk.tab.model.bench().results().output(Lang::En), "i is 1\n");
}

#[test]
fn a_main_program_goes_no_further_than_a_statement_that_is_stopped() {
    let mut desk = Desk::open();
    desk.test(&solution_with("t = list(range(2000))\ntri_crepes(t)\nprint(t == sorted(t))"));
    assert_holds(&desk.status(), "try a list of 200 values");
    assert_eq!(desk.tab.model.bench().results().output(Lang::En), "");
}

#[test]
fn the_doctests_after_an_endless_one_count_as_failed() {
    let mut desk = Desk::open();
    let endless = Source::solution(Lang::En)
        .text()
        .replace("for k in range((i + 1) // 2)", "k = 0\n    while True");
    desk.test(&endless);
    assert_eq!(desk.grades(), ["passed", "to mend", "passed", "5 / 11"]);
}

#[test]
fn a_misspelt_function_comes_before_the_doctest_that_calls_it() {
    let mut desk = Desk::open();
    let feedback = |desk: &Desk| desk.tab.model.bench().results().feedback(Lang::En).text();
    desk.test(&solution_with(
        "del tri_crepes\ndef tri_crepe(tab):\n    '>>> tri_crepes([])'\n    tab.sort()",
    ));
    assert_holds(&feedback(&desk), "no function named tri_crepes");
    desk.run(Command::Select(Topic::Doctests));
    assert_holds(&feedback(&desk), "NameError");
    assert_eq!(feedback(&desk).matches(" line").count(), 1, "{}", feedback(&desk));
}

#[test]
fn a_sort_that_passes_beside_a_wrong_part_says_how_it_was_tested() {
    let mut desk = Desk::open();
    for (functions, says_so) in
        [("", false), ("def renverser_jusqu_a(tab, i):\n    return 1", true)]
    {
        desk.test(&solution_with(functions));
        desk.run(Command::Select(Topic::Part(Part::Sort)));
        let feedback = desk.tab.model.bench().results().feedback(Lang::En).text();
        assert_holds(&feedback, "passes every check");
        assert_eq!(feedback.contains("with correct versions"), says_so);
    }
}
