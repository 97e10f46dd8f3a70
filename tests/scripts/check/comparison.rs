//! When printed text counts as the expected text.

use crate::common::workspace::Workspace;
use crate::common::Run;

/// Each header needs its own build, so this is much smaller than the puppet.
const PRINT_A_FILE: &str = "fn main() {
    let path = std::io::read_to_string(std::io::stdin()).unwrap();
    print!(\"{}\", std::fs::read_to_string(path).unwrap());
}";

/// Each row is what is printed, the expected file and the verdict.
#[track_caller]
fn compare(header: &str, flags: &[&str], rows: &[(&str, &[u8], &str)]) -> Run {
    let workspace = Workspace::new();
    workspace.write("src/bin/puppet.rs", format!("{header}{PRINT_A_FILE}"));
    let mut verdicts = Vec::new();
    for (i, (printed, expected, verdict)) in rows.iter().enumerate() {
        let path = format!("printed/{i}");
        workspace.write(&path, printed);
        let order = workspace.path(&path).display().to_string();
        workspace.case(&format!("puppet/{i}"), order, expected);
        verdicts.push(format!("{verdict} puppet/{i}"));
    }
    let run = workspace.run("check", flags);
    run.judges(&verdicts.iter().map(String::as_str).collect::<Vec<&str>>());
    run
}

#[test]
fn only_line_ends_and_final_blank_lines_are_ignored() {
    let rows: &[(&str, &[u8], &str)] = &[
        ("3\n", b"3\r\n", "AC"),
        ("3\r\n", b"3", "AC"),
        ("1 \n2", b"1\n2\n\n", "AC"),
        ("1\t\n\n \n", b"1\n", "AC"),
        ("", b"\n", "AC"),
        ("*\n *\n", b"*\n*\n", "WA"),
        ("1\n2", b"1 2", "WA"),
        ("1  2\n", b"1 2\n", "WA"),
        ("1\t2\n", b"1 2\n", "WA"),
        ("1\r2\n", b"12\n", "WA"),
        ("\n1\n", b"1\n", "WA"),
        ("1\n\n2\n", b"1\n2\n", "WA"),
        ("1\n", b"1\n2\n", "WA"),
        ("1\n2\n", b"1\n", "WA"),
        ("", b"0\n", "WA"),
        ("yes\n", b"YES\n", "WA"),
        ("1.0\n", b"1\n", "WA"),
        ("1\0\n", b"1\n", "WA"),
        ("1\0a\n", b"1\0b\n", "WA"),
        ("1\u{a0}\n", b"1\n", "WA"),
    ];
    compare("", &[], rows).exits(1);
}

#[test]
fn the_expected_file_may_have_a_bom_or_be_utf16() {
    let rows: &[(&str, &[u8], &str)] = &[
        ("3\n", b"\xef\xbb\xbf3\n", "AC"),
        ("3\n", b"\xff\xfe3\0\r\0\n\0", "AC"),
        ("가\n", b"\xfe\xff\xac\x00\0\n", "AC"),
        ("4\n", b"\xff\xfe3\0\r\0\n\0", "WA"),
        ("\u{feff}3\n", b"3\n", "WA"),
        ("\u{feff}3\n", b"\xef\xbb\xbf3\n", "WA"),
        ("３\n", "３\n".as_bytes(), "AC"),
        ("3\n", b"\xff\xfe3\0\n", "ERR"),
        ("번\n", b"\xb9\xf8\n", "ERR"),
        ("1\n2\n", b"1\r2\r", "ERR"),
        ("1\n", b"1\0\n\0", "ERR"),
    ];
    compare("", &[], rows).exits(2).says("broken UTF-16");
}

#[test]
fn tolerance_is_for_real_numbers_only() {
    let rows: &[(&str, &[u8], &str)] = &[
        ("0.3333333", b"0.333333333", "AC"),
        ("0.000001", b"0.0", "AC"),
        ("1000000500.0", b"1000000000.0", "AC"),
        ("Case 1: 2.5e0", b"Case 1: 2.500", "AC"),
        ("2", b"2.0000001", "AC"),
        ("3.000", b"3", "AC"),
        ("28.999999999999996", b"29", "AC"),
        ("0.000000001", b"0", "AC"),
        ("-0", b"0", "AC"),
        ("nan", b"NaN", "AC"),
        ("1000000008", b"1000000007", "WA"),
        ("999999999999", b"999999999998", "WA"),
        ("1000000000000", b"999999999999", "AC"),
        ("1000000008.0", b"1000000007", "AC"),
        ("5183395876311015.0000", b"5183395876311014", "AC"),
        ("5183395876311015", b"5183395876311014", "AC"),
        ("5183495876311014", b"5183395876311014", "WA"),
        ("0.33333", b"0.333333333", "WA"),
        ("-0.5", b"0.5", "WA"),
        ("29.001", b"29", "WA"),
        ("inf", b"INF", "WA"),
        ("NaN", b"0.5", "WA"),
        ("inf", b"1.0e308", "WA"),
        ("no 0.5", b"yes 0.5", "WA"),
        ("0.5 0.5", b"0.5", "WA"),
        ("0.5\n0.5", b"0.5 0.5", "WA"),
    ];
    compare("//! Tolerance: 1e-6\n", &[], rows).says("the tolerance is 1e-6");
}

#[test]
fn words_may_be_laid_out_anyhow_and_on_request_be_in_any_case() {
    for (header, verdict) in [("words", "WA"), ("words, any case", "AC")] {
        let rows: &[(&str, &[u8], &str)] = &[
            (" 1\n2", b"1 2", "AC"),
            ("Yes", b"YES", verdict),
            ("12", b"1 2", "WA"),
            ("1 2 3", b"1 2", "WA"),
        ];
        compare(&format!("//! Compare: {header}\n"), &[], rows);
    }
}

#[test]
fn values_ignore_spacing_only_outside_quotes() {
    let rows: &[(&str, &[u8], &str)] = &[
        ("[[1, 2], []]", b"[ [1,2],\n[ ] ]", "AC"),
        ("[0.3333333, 1.0]", b"[0.333333333,1]", "AC"),
        ("[1, 2]", b"[12]", "WA"),
        ("[[1], [2]]", b"[[1, 2]]", "WA"),
        (r#"["a, b"]"#, br#"["a,b"]"#, "WA"),
        (r#""a\" b""#, br#""a\"  b""#, "WA"),
        (r#""1 0.5000001 1""#, br#""1 0.5 1""#, "WA"),
    ];
    compare("//! Compare: values\n//! Tolerance: 1e-6\n", &[], rows);
}

#[test]
fn exact_compares_bytes() {
    let rows: &[(&str, &[u8], &str)] = &[
        ("3\n", b"3\n", "AC"),
        ("3 \n", b"3\n", "WA"),
        ("3", b"3\n", "WA"),
        ("3\n", b"3\r\n", "WA"),
        ("3\n\n", b"3\n", "WA"),
    ];
    compare("", &["--exact"], rows).says(r#""3\r\n""#);
}

#[test]
fn invisible_differences_are_made_visible() {
    let rows: &[(&str, &[u8], &str)] = &[
        ("a\u{200b}b\n", b"ab\n", "WA"),
        ("a\tb\n", b"a b\n", "WA"),
        ("\x1b[2J\n", b"x\n", "WA"),
        ("\u{430}\n", b"a\n", "WA"),
    ];
    let run = compare("", &[], rows);
    run.says(r"a\u{200b}b").says(r"a\tb").says(r"\u{1b}[2J");
    run.says("U+0430").never_says("\x1b");
}

#[test]
fn one_wrong_number_among_a_million_gets_a_short_report() {
    let lines: String = (1..=1_000_000).map(|n| format!("{n}\n")).collect();
    let wrong_lines = lines.replace("\n900000\n", "\n900007\n");
    let (row, wrong_row) = (lines.replace('\n', " "), wrong_lines.replace('\n', " "));
    let rows = [
        (&*wrong_lines, lines.as_bytes(), "WA"),
        (&*wrong_row, row.as_bytes(), "WA"),
    ];
    let run = compare("", &[], &rows);
    let column = row.find(" 900000 ").unwrap() + 7;
    let difference = "expected \"900000\", printed \"900007\"";
    run.says(&format!("line 900000, column 6: {difference}"));
    run.says(&format!("line 1, column {column}: {difference}"));
    assert!(run.stdout.len() < 2000, "{}", run.stdout);
}
