use super::*;

fn summary(desk: &Desk) -> String {
    desk.tab.model.bench().class().summary(Lang::En)
}

#[test]
fn each_file_of_a_class_is_tested_in_a_worker_of_its_own() {
    let mut desk = Desk::open();
    desk.run(Command::Edit("mine".into()));
    let saboteur = "import builtins\nx = setattr(builtins, 'range', lambda *_: [])";
    let builtin_sort = solution_with("def tri_crepes(tab):\n    tab.sort()");
    let solution = Source::solution(Lang::En);
    desk.run(pick(&[
        ("d.py", "\0"),
        ("C.py", &builtin_sort),
        ("b.py", solution.text()),
        ("=a.py", saboteur),
    ]));
    assert_eq!(desk.workers_started, 3);
    assert_eq!(
        summary(&desk),
        "Files tested: 4 of 4. Part 1 is passed by 2, part 2 by 2, and part 3 by 1."
    );

    desk.run(Command::Teacher(TeacherCommand::SaveTable));
    let csv = desk.tab.files[0].text.replace('"', "");
    let rows: Vec<_> = csv.lines().skip(1).collect();
    assert!(rows[0].starts_with("'=a.py,not found,not found,not found,0,"), "{csv}");
    assert_eq!(
        rows[1..],
        [
            "b.py,passed,passed,passed,3,11,11,",
            "C.py,passed,passed,to mend,2,0,0,Part 3: For [1, 3, 2], tab ends sorted, but not by flips.",
            "d.py,,,,,,,This is not a Python program: it is not plain text.",
        ]
    );

    desk.run(Command::Teacher(TeacherCommand::Project(2)));
    assert_eq!(program(&desk.tab), builtin_sort);
    assert_holds(&desk.status(), "not by flips");
    desk.run(Command::Edit("mended before the class".into()));
    desk.run(Command::File(FileCommand::ShowOwnProgram));
    assert_eq!(program(&desk.tab), "mine");
}

#[test]
fn testing_a_class_gives_way_to_the_teacher_and_can_be_stopped_and_resumed() {
    let mut desk = Desk::open();
    desk.tab.run(pick(&[("a.py", FUNCTIONS), ("b.py", FUNCTIONS)]));
    desk.next_request();
    desk.run(Command::Stop);
    assert_holds(&summary(&desk), "0 of 2");
    desk.tab.run(Command::Teacher(TeacherCommand::ResumeClass));
    desk.next_request();
    desk.run(Command::Test);
    assert!(desk.status().ends_with("0 / 3"));
    assert_holds(&summary(&desk), "2 of 2. Part 1 is passed by 2");
}

#[test]
fn a_pupils_link_gives_no_solution_and_no_class() {
    let mut desk = Desk::open();
    desk.run(Command::Teacher(TeacherCommand::ShowSolution));
    assert_holds(&program(&desk.tab), "j = k");
    desk.tab.enter(&format!("{ADDRESS}&pupil=1"));
    desk.run(Command::Teacher(TeacherCommand::ShowSolution));
    assert_eq!(program(&desk.tab), Source::blank(Lang::En).text());
    desk.run(pick(&[("a.py", "a"), ("b.py", "b")]));
    assert_eq!(
        (program(&desk.tab), desk.tab.model.bench().class().papers().len()),
        ("a".into(), 0)
    );
    assert_eq!(desk.tab.model.lesson_link(), "#/pancakes?pupil=1");
}

#[test]
fn a_file_that_is_projected_before_its_turn_gets_its_verdict() {
    let mut desk = Desk::open();
    desk.tab.run(pick(&[("a.py", FUNCTIONS), ("b.py", FUNCTIONS)]));
    desk.run(Command::Teacher(TeacherCommand::Project(1)));
    assert!(desk.status().ends_with("3 / 3"), "{}", desk.status());
}

#[test]
fn the_csv_names_an_error_once_wherever_it_is() {
    let mut desk = Desk::open();
    desk.run(pick(&[("a.py", "if x"), ("b.py", &solution_with("input()"))]));
    desk.run(Command::Teacher(TeacherCommand::SaveTable));
    let rows: Vec<_> = desk.tab.files[0].text.lines().collect();
    assert_eq!(rows[1].matches("SyntaxError").count(), 1);
    assert_holds(rows[2], "EOFError");
}

#[test]
fn a_function_that_is_missing_is_told_from_one_that_is_not_written() {
    let mut desk = Desk::open();
    let misnamed = FUNCTIONS.replace("tri_crepes", "tri_crepe") + "input()";
    desk.run(pick(&[("a.py", &misnamed), ("b.py", Source::blank(Lang::En).text())]));
    desk.run(Command::Teacher(TeacherCommand::SaveTable));
    let csv = desk.tab.files[0].text.replace('"', "");
    let rows: Vec<_> = csv.lines().collect();
    assert_holds(rows[1], "a.py,passed,passed,not found,2,");
    assert_holds(rows[1], "no function named tri_crepes");
    assert_holds(rows[1], "EOFError");
    assert_eq!(rows[2], "b.py,to write,to write,to write,0,0,0,");
}
