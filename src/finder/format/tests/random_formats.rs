use super::naive::Problem;
use super::{small, Format, Request};
use crate::inputs::format::{plans::Plans, Literals};
use crate::random::Random;

const FORMATS: u64 = 120;

fn requests(format: &Format, first_seed: u64) -> Vec<Request> {
    let plans = Plans { format, literals: &Literals::default() };
    let seeded = (first_seed..first_seed + 12).map(|seed| plans.seeded(seed));
    let at_limits = |plan| Request { plan, highest_count: None, seed: first_seed };
    let small = (first_seed..first_seed + 6).map(|seed| small(format, seed));
    small.chain(plans.plain().into_iter().chain(seeded).map(at_limits)).collect()
}

/// Changes one number by one, or overwrites one byte.
fn edited(input: &str, random: &mut Random) -> String {
    let mut words: Vec<String> = input.split_inclusive([' ', '\n']).map(String::from).collect();
    let place = random.between(0, words.len() as i64 - 1) as usize;
    let word = &mut words[place];
    match word.trim_end().parse::<i64>() {
        Ok(number) if random.between(0, 4) > 0 => {
            word.replace_range(..word.len() - 1, &(number + random.pick(&[-1, 1])).to_string())
        }
        _ => {
            let byte = random.between(0, word.len() as i64 - 1) as usize;
            word.replace_range(byte..=byte, random.pick::<&str>(&["S", "a", "0", " ", "\n"]));
        }
    }
    words.concat()
}

#[test]
fn a_naive_checker_agrees_on_what_is_written_and_on_edits_of_it() {
    let mut verdicts = [0, 0];
    for seed in 0..FORMATS {
        let mut random = Random::new(seed);
        let problem = Problem::random(&mut random);
        let text = problem.format();
        let format = Format::parse(&text).unwrap_or_else(|error| panic!("{text}{error:?}"));
        for request in requests(&format, seed) {
            let written = format.write(&request).unwrap_or_else(|error| panic!("{text}{error}"));
            let input = String::from_utf8(written.text).unwrap();
            assert!(problem.allows(&input), "{text}{input}");
            let with_more_blanks = input.replace(' ', " \t").replace('\n', " \r\n");
            assert_eq!(format.check(with_more_blanks.as_bytes()), Ok(()), "{text}{input}");

            let input = edited(&input, &mut random);
            let is_valid = problem.allows(&input);
            assert_eq!(format.check(input.as_bytes()).is_ok(), is_valid, "{text}{input}");
            verdicts[usize::from(is_valid)] += 1;
        }
    }
    assert!(verdicts.iter().all(|count| *count > 3 * FORMATS), "{verdicts:?}");
}
