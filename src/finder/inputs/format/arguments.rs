//! The arguments of bin/NAME.format. They name all that an input depends on besides the format,
//! so they print it again on any machine, and after the solution has changed.

use super::literals::Literals;
use super::plans::Plans;
use crate::format::{Format, Plan, Request};
use crate::inputs::wanted::{Pick, Size, Style, Wanted};
use judge::text::visible::shell_word;

const LETTERS: &str = "letters:";
const NUMBERS: &str = "near:";
const EXPECTED: &str =
    "expected a size and the shapes of a plan, such as `large k=lowest a=rising`, \
                        or a size and the number of a plan, such as `large 3`";

/// What is asked of a format, and the words that ask for it.
pub struct Order {
    pub request: Request,
    pub arguments: String,
}

impl Order {
    pub fn planned(format: &Format, plan: Plan, size: Size) -> Order {
        let shapes = format.unusual_shapes(&plan);
        let settings = Vec::from_iter(shapes.iter().map(|(title, name)| format!("{title}={name}")));
        let seed = seed_of(&settings.concat());
        Order::new(size, settings, plan, seed)
    }

    pub fn small(plan: Plan, size: Size, style: Style, seed: u64) -> Order {
        Order::new(size, vec![style.name().into(), seed.to_string()], plan, seed)
    }

    fn new(size: Size, mut words: Vec<String>, plan: Plan, seed: u64) -> Order {
        words.insert(0, size.argument());
        if !plan.letters.is_empty() {
            words.push(format!("{LETTERS}{}", String::from_utf8_lossy(&plan.letters)));
        }
        words.extend(plan.numbers.iter().map(|number| format!("{NUMBERS}{number}")));
        let arguments = Vec::from_iter(words.iter().map(|word| shell_word(word))).join(" ");
        Order { request: Request { plan, highest_count: size.highest_count(), seed }, arguments }
    }

    pub fn from_arguments(format: &Format, arguments: &[&str]) -> Result<Order, String> {
        let (mut letters, mut numbers, mut rest) = (Vec::new(), Vec::new(), Vec::new());
        for argument in arguments {
            match (argument.strip_prefix(LETTERS), argument.strip_prefix(NUMBERS)) {
                (Some(text), _) => letters = text.into(),
                (_, Some(text)) => numbers.push(text.parse().map_err(|_| EXPECTED)?),
                _ => rest.push(*argument),
            }
        }
        let (size, settings) = rest.split_first().ok_or(EXPECTED)?;
        let size = Size::from_argument(size).ok_or(EXPECTED)?;
        let plans = Plans { format, literals: &Literals::default() };
        if let Some(Wanted { pick: Pick::Seeded(style, seed), .. }) = Wanted::from_arguments(&rest)
        {
            let plan = Plan { letters, numbers, ..plans.small(style, seed) };
            return Ok(Order::small(plan, size, style, seed));
        }
        let plan = match (settings, settings.first().and_then(|it| it.parse::<usize>().ok())) {
            ([_], Some(number @ 1..)) => plans
                .plain()
                .get(number - 1)
                .cloned()
                .unwrap_or_else(|| plans.seeded(number as u64)),
            (_, Some(_)) => return Err(EXPECTED.into()),
            _ => Plan { letters, numbers, ..format.plan_from(settings)? },
        };
        Ok(Order::planned(format, plan, size))
    }
}

/// Such as `k lowest, a rising`.
pub fn plan_in_words(format: &Format, plan: &Plan) -> String {
    let shapes = format.unusual_shapes(plan);
    let mut words = Vec::from_iter(shapes.iter().map(|(title, name)| format!("{title} {name}")));
    if !plan.letters.is_empty() {
        words.push(format!("with the letters {}", String::from_utf8_lossy(&plan.letters)));
    }
    if words.is_empty() {
        "random".into()
    } else {
        words.join(", ")
    }
}

/// FNV-1a. Unlike std's hash, it is the same with every version of Rust.
fn seed_of(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
