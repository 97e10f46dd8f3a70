//! Headers as people write and paste them.

use super::*;
use crate::text::comparison::Layout;

fn read(source: &str) -> Header {
    Header::read(source, &[]).unwrap()
}

fn limits(header: &Header) -> (u128, u64) {
    (header.time.as_millis(), header.memory_kb >> 10)
}

#[test]
fn limit_lines_are_read_as_judges_print_them() {
    for (source, expected) in [
        ("//! Time limit: 0.5 s", (500, 256)),
        ("// time limit: 1500ms", (1500, 256)),
        ("//! Time Limit: 3 sec", (3000, 256)),
        ("//! Time limit: 3 초", (3000, 256)),
        ("/*\n * Memory limit: 1 GB\n */", (2000, 1024)),
        ("//! Memory limit: 1024 MiB", (2000, 1024)),
        ("//! Time limit is tight here.", (2000, 256)),
        ("// 시간 제한: 0.5 초\n// 메모리 제한: 128 MB", (500, 128)),
        ("// 시간제한 1초, 메모리제한 64MB", (1000, 64)),
        ("// Time limit: 1\u{a0}초 (추가 시간 없음)", (1000, 256)),
        ("/*\n시간 제한\t메모리 제한\t제출\t정답\n0.25 초 (추가 시간 없음)\t4 MB (하단 참고)\t9\t3\n*/", (250, 4)),
        ("//! | 시간 제한 | 메모리 제한 |\n//! | --- | --- |\n//! | 1 초 | 32 MB |", (1000, 32)),
        ("// Time Limit: 3 sec / Memory Limit: 1024 MiB", (3000, 1024)),
        ("// 実行時間制限: 4 sec / メモリ制限: 1024 MiB", (4000, 1024)),
        ("// time limit per test: 0.5 seconds", (500, 256)),
        ("// time limit per test1 second\n// memory limit per test512 megabytes", (1000, 512)),
        ("/* time limit per test\n1 second\nmemory limit per test\n64 megabytes */", (1000, 64)),
        ("// CPU Time limit 1 second\n// Memory limit 1024 MB", (1000, 1024)),
        ("use std::io;\nconst A: &str = \"fn\";\n// Time limit: 0.5 s\nfn main() {}", (500, 256)),
        ("#![allow(unused)]\n//! Time limit: 1 s\n// 시간 제한: 1 초", (1000, 256)),
        ("const A: &str = r#\"\"\n// Time limit: 9 s\"#; const B: char = '\"'; // Time limit: 1 s", (1000, 256)),
        ("// O(n²) got TLE at 9 s, and MLE at 512 MB", (2000, 256)),
        ("//! Problem: Time limit: 9 s", (2000, 256)),
    ] {
        let header = read(source);
        assert_eq!((limits(&header), header.notices), (expected, vec![]), "{source}");
    }
}

#[test]
fn a_line_that_is_not_used_gets_a_notice_and_changes_nothing() {
    for (source, reason) in [
        (
            "fn main() {}\n// Time limit: 9 s",
            "line 2, \"// Time limit: 9 s\", is not used: it is below",
        ),
        ("// 시간 제한: 0.5 초\n//! Time limit: 2 s", "line 2 wins"),
        ("//! Time limit: 2 s\n// Time Limit: 1 sec / Memory Limit: 256 MB", "line 1 wins"),
        ("//! Time limit: 2 s\nuse std::io;\n// Time limit: 1 s", "line 1 wins"),
        ("// 시간 제한: 빡빡함", "should read like"),
        ("use std::io;\n// Time limit: 1,5 s", "should read like"),
        ("// BOJ 1000 (시간 제한은 1초)", "should read like"),
        ("//! > Time limit: 1 s\n//! Time limit: 2 s", "line 2 wins"),
        ("//! > Time limit: generous", "should read like"),
        ("use std::io;\n// Tolerance: 1e-9\nconst EPS: f64 = 1e-9;", "above all code"),
        ("//! > Tolerance: 0.5", "above all code"),
        ("fn main() {}\n// Input file: a.in", "above all code"),
        ("// TL: 1s", "should read like"),
        ("//! Compare: with the editorial", "Compare: words"),
        ("//! Edition: 2nd", "Edition: 2024"),
        ("//! Input file: ../a.in", "Input file: a.in"),
        ("//! Output file: one number a line", "Output file: a.out"),
    ] {
        let mut header = read(source);
        let notices = std::mem::take(&mut header.notices);
        assert!(notices.len() == 1 && notices[0].contains(reason), "{notices:?}");
        assert_eq!(header, Header::default(), "{source}");
    }
}

#[test]
fn a_flag_overrides_an_unreadable_line_of_its_own_kind_only() {
    let flags = [(Key::Time, Setting::Time(Duration::from_secs(1)))];
    let header = Header::read("//! Time limit: soon", &flags).unwrap();
    assert_eq!(limits(&header), (1000, 256));
    assert!(Header::read("//! Memory limit: lots", &flags).is_err());
    assert!(Header::read("//! Time limit: 1 s 500 ms", &[]).is_err());
}

#[test]
fn the_other_settings_are_read() {
    let header = read(
        "//! Compare: Words, any case\n//! Tolerance: .5\n//! Edition: 2018\n\
         //! Input file: A.in\n//! Output file: standard output",
    );
    let expected = Header {
        comparison: Comparison { layout: Layout::Words, any_case: true, tolerance: Some(0.5) },
        edition: 2018,
        input_file: Some("A.in".into()),
        ..Header::default()
    };
    assert_eq!(header, expected);
}

#[test]
fn seeded_scraps_never_panic() {
    let scraps: Vec<&str> =
        "//~/*~*/~\n~\"~\\~'~r#\"~ ~:~：~(~)~1~.~e~초~İ~가~Time limit~메모리 제한~fn~Compare~MB"
            .split('~')
            .collect();
    let mut random = crate::random::Random::new(4);
    for _ in 0..5000 {
        let source: String = (0..12).map(|_| *random.pick(&scraps)).collect();
        if let Err(reason) = Header::read(&source, &[]) {
            assert!(reason.starts_with("line "), "{source:?}");
        }
    }
}

#[test]
fn each_range_holds_at_both_ends() {
    for (label, within, beyond) in [
        ("Time limit", "1 ms", "0.9 ms"),
        ("Time limit", "3600 s", "3601 s"),
        ("Memory limit", "1024 KB", "1023 KB"),
        ("Memory limit", "64 GB", "65537 MB"),
        ("Tolerance", "0", "-1e-9"),
        ("Tolerance", "1", "1.001"),
    ] {
        assert!(Header::read(&format!("//! {label}: {within}"), &[]).is_ok(), "{within}");
        let refusal = Header::read(&format!("//! {label}: {beyond}"), &[]).unwrap_err();
        assert!(refusal.ends_with("is out of range"), "{refusal}");
    }
}

#[test]
fn prose_that_wraps_after_a_label_sets_nothing() {
    for source in [
        "//! time limit.\n//! 30 seconds is what it took",
        "//! time limit.\n//! 30 seconds",
        "//! time limit\n//! 30 seconds is what it took",
        "//! time limit\n//! 30 seconds.",
        "//! time limit, memory limit\n//! 9 s, 1 MB",
        "//! memory limit.\n//! 1 MB of flags is enough.",
        "//! 시간 제한\n//! 30초 걸렸다",
        "//! tolerance\n//! 0.5, roughly",
        "//! time limit\nuse std::io;\n// 30 s",
        "//! time limit\n\n\n\n\n// 30 s",
    ] {
        assert_eq!(Header { notices: Vec::new(), ..read(source) }, Header::default(), "{source}");
    }
    let pasted = "// 시간 제한 메모리 제한 제출 정답 비율\n// 1 초 128 MB 16,384 37.125%";
    assert_eq!(limits(&read(pasted)), (1000, 128));
    assert_eq!(read("//! Tolerance\n//! 1e-6").comparison.tolerance, Some(1e-6));
}

#[test]
fn the_source_line_selects_its_site_however_it_is_spelt() {
    for line in [
        "//! source: https://www.acmicpc.net/problem/1",
        "//! Source : boj.kr/1",
        "// 출처: https://www.acmicpc.net/problem/1",
        "//! **Source**: <https://WWW.Acmicpc.net/problem/1>",
        "// 출처: 한국정보올림피아드\n// Source: boj.kr/1",
    ] {
        let layout = Header::read(line, &[]).unwrap().comparison.layout;
        assert_eq!(layout, crate::text::comparison::Layout::Boj, "{line}");
    }
}

#[test]
fn only_the_whole_line_turns_the_overflow_checks_off() {
    let wraps = |source: &str| Header::read(source, &[]).unwrap().wraps_on_purpose;
    assert!(wraps("//! Overflow: wraps\r\nfn main() {}"));
    assert!(!wraps("//! Overflow: wraps if n is large, so use i64\nfn main() {}"));
    assert!(!wraps("fn main() {\n// Overflow: wraps\n}"));
}
