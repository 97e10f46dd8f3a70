use super::{parse, read_text, FormatSource, FORMAT_TEMPLATE};
use crate::inputs::wanted::{Size, Wanted};
use crate::inputs::{Made, Source};
use judge::workspace::{cases_folder, list};

fn made(format: &str, shape: &str) -> Made {
    let source = FormatSource { name: "sum".into(), format: parse("", format).unwrap() };
    let wanted = Wanted::all_at(Size::Limits).into_iter().find(|it| it.name() == shape);
    source.make(wanted.unwrap()).unwrap()
}

#[test]
fn an_input_comes_with_its_command_and_its_bounds() {
    let format = "a[2]\n1 ≤ a ≤ 5\nsum of a ≤ 12";
    let Made::Input(input) = made(format, "all highest") else { panic!("no input") };
    assert_eq!((&input.text[..], &input.command[..]), (&b"5 5\n"[..], "bin/sum.format large 2"));
    let bounds = input.bounds.iter().map(|it| (&it.name[..], it.is_lower, it.allowed, it.nearest));
    let expected =
        [("a", true, 1, Some(5)), ("a", false, 5, Some(5)), ("sum of a", false, 12, Some(10))];
    assert_eq!(Vec::from_iter(bounds), expected);
}

#[test]
fn only_a_mixture_does_without_the_part_that_its_shape_is_about() {
    assert!(matches!(made("n\n1 ≤ n ≤ 5", "path"), Made::NoSuchInput));
    assert!(matches!(made("n\n1 ≤ n ≤ 5", "mixture 1"), Made::Input(_)));
}

#[test]
fn a_rule_that_cannot_be_met_is_a_failure() {
    let format = "3 times: s\ns has letters ab\n|s| = 1\ns is distinct";
    assert!(matches!(made(format, "random"), Made::Failed(..)));
}

/// Cargo runs the tests in the workspace's root.
#[test]
fn the_template_and_the_shipped_formats_fit_their_inputs() {
    let template = parse("", &read_text(FORMAT_TEMPLATE).unwrap()).unwrap();
    assert_eq!(template.check(b"1\n2 1\n-5 5\n"), Ok(()));
    for name in ["bundegi", "dice", "mountain_tiling", "n_and_m"] {
        // A user may have deleted the problem.
        let Some(source) = FormatSource::load(name).unwrap() else { continue };
        let folder = cases_folder(name);
        for case in list(&folder).iter().filter(|file| file.ends_with(".in")) {
            let input = std::fs::read(format!("{folder}/{case}")).unwrap();
            assert_eq!(source.format().check(&input), Ok(()), "{name}/{case}");
        }
    }
}
