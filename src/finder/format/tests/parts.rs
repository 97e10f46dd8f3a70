use super::{lines, parsed, Format};
use crate::format::{Count, Field, Operator, Part, ValueType};

#[test]
fn the_layout_is_given_even_if_the_rules_are_wrong() {
    let text =
        "n / p[2..2n] / k times: one of: /   \"a\" /     b[i] /   \"\" / 1 ≤ m ≤ @ / n is red";
    let twice = Count::Operation(
        Operator::Multiply,
        Count::Number(2).into(),
        Count::Name("n".into()).into(),
    );
    let parents = Count::Difference(twice.into(), Count::Number(1).into());
    let first = vec![
        Part::Line(vec![Field::Literal("a".into())]),
        Part::Line(vec![Field::List("b".into(), Count::Position)]),
    ];
    let expected = vec![
        Part::Line(vec![Field::Value("n".into())]),
        Part::Line(vec![Field::List("p".into(), parents)]),
        Part::Block(Count::Unprinted, vec![Part::Choice(vec![first, vec![Part::Line(vec![])]])]),
    ];
    assert_eq!(Format::parse_layout(&lines(text)), Ok(expected));
}

#[test]
fn a_name_is_a_word_or_a_number_with_the_range_of_all_its_places() {
    let format =
        parsed("s / one of: /   1 x /   2 y x / s has letters ab / |s| = 1 / 1 ≤ x, y ≤ 9 / y < x");
    assert_eq!(format.value_type("s"), Some(ValueType::Word));
    assert_eq!(format.value_type("x"), Some(ValueType::Number { low: 1, high: 9 }));
    assert_eq!(format.value_type("z"), None);
}

#[test]
fn an_unchecked_promise_is_kept_whole() {
    let promise = "n is \"odd, // or n ≤ 3: see $x";
    let format = parsed(&format!("n /   unchecked:  {promise} \r / 1 ≤ n ≤ 5"));
    assert_eq!(format.unchecked(), [promise]);
    assert!(parsed("n / n = 1 // unchecked: no").unchecked().is_empty());
}
