//! The textbook method: for each choice list both sides' rolls, sort B's, and
//! binary-search them for each of A's.

fn all_rolls(dice: &[[usize; 6]], hand: &[usize]) -> Vec<usize> {
    hand.iter().fold(vec![0], |sums, number| {
        let faces = dice[number - 1];
        sums.iter().flat_map(|s| faces.map(|f| s + f)).collect()
    })
}

/// A's wins with the dice numbered `a`, counted from 1.
pub fn wins(dice: &[[usize; 6]], a: &[usize]) -> usize {
    let b: Vec<usize> = (1..=dice.len()).filter(|die| !a.contains(die)).collect();
    let mut b_rolls = all_rolls(dice, &b);
    b_rolls.sort_unstable();
    let beaten = |sum: usize| b_rolls.partition_point(|&other| other < sum);
    all_rolls(dice, a).into_iter().map(beaten).sum()
}

pub fn best_choice(dice: &[[usize; 6]]) -> Vec<usize> {
    let n = dice.len();
    let halves = (0..1usize << n).filter(|mask| mask.count_ones() as usize == n / 2);
    let choices = halves.map(|mask| (1..=n).filter(|d| mask >> (d - 1) & 1 == 1).collect());
    let scored = choices.map(|a: Vec<usize>| (std::cmp::Reverse(wins(dice, &a)), a));
    scored.min().unwrap().1
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = text.split(|c: char| !c.is_ascii_digit());
    let input: Vec<usize> = words.flat_map(str::parse).collect();
    // The site's form has no count before the faces.
    let faces = &input[input.len() % 6..];
    let dice: Vec<[usize; 6]> = faces.chunks(6).flat_map(TryInto::try_into).collect();
    let choice: Vec<String> = best_choice(&dice).iter().map(usize::to_string).collect();
    println!("{}", choice.join(" "));
}
