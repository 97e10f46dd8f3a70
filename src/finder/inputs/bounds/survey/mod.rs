//! Learns what each call of the validator is for, from tiny attempts in which checks are ignored.

mod endings;
mod roles;

use super::literals::{numbers_in, Literals};
use super::plan::{CallPlan, Key, Plan, Rule};
use super::trace::{Call, Ending, Follow, Part, Trace};
use judge::Result;

pub use roles::Role;

/// A call with no more values than this may be the kind of a query.
const MOST_KINDS: i128 = 10;
/// Every call starts at five. That tells a list from a single value, and keeps nested lists short.
const USUAL: Rule = Rule::NthPositive(4);
const HIGHER: Rule = Rule::NthPositive(8);
const MOST_BYTES: u64 = 1 << 18;
/// The letters that an open pattern gets, unless a check wants others.
pub const USUAL_ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// In the order in which they were found.
    pub reads: Vec<Read>,
    pub literals: Literals,
}

/// What is known of one call.
#[derive(Clone, Debug, Default)]
pub struct Read {
    /// As it was first seen.
    pub call: Call,
    pub role: Role,
    /// Those that make it read more often, the outermost first. The side of a square comes twice.
    pub counts: Vec<Key>,
    /// The calls that its lower and its upper bound depend on.
    pub low_sources: Vec<Key>,
    pub high_sources: Vec<Key>,
    /// Whether its value decides which other calls are read.
    pub is_branching: bool,
    /// For a call that states no bound: the one that a check states.
    pub checked_limit: Option<i128>,
    /// What every plan needs for it, such as its marker.
    pub plan: CallPlan,
}

impl Survey {
    pub fn make(follow: Follow, literals: Literals) -> Result<Survey> {
        let mut surveyor = Surveyor { follow, survey: Survey { reads: Vec::new(), literals } };
        surveyor.find_reads()?;
        roles::assign(&mut surveyor.survey);
        Ok(surveyor.survey)
    }

    pub fn read(&self, key: Key) -> Option<&Read> {
        self.reads.iter().find(|read| read.call.key == key)
    }

    pub fn role(&self, key: Key) -> Role {
        self.read(key).map_or(Role::Value, |read| read.role)
    }

    pub fn tests(&self) -> Option<Key> {
        self.reads.iter().find(|read| read.role == Role::Tests).map(|read| read.call.key)
    }

    pub fn counts_of(&self, key: Key) -> &[Key] {
        self.read(key).map_or(&[], |read| &read.counts)
    }
}

/// A plan under which some call is read, and its trace.
#[derive(Clone)]
pub struct Context {
    plan: Plan,
    trace: Trace,
}

struct Surveyor<'a> {
    follow: Follow<'a>,
    survey: Survey,
}

impl Surveyor<'_> {
    fn find_reads(&mut self) -> Result<()> {
        let other_calls = CallPlan { rule: USUAL, ..CallPlan::default() };
        let plan =
            Plan { most_bytes: MOST_BYTES, ignores_checks: true, other_calls, ..Plan::default() };
        let first = self.first_context(plan)?;
        // One for each read. Varying a call can find further reads, which are then varied too.
        let mut contexts: Vec<Context> = Vec::new();
        self.add_reads(&first, &[], &mut contexts);
        let mut place = 0;
        while let Some(context) = contexts.get(place).cloned() {
            let counts = self.survey.reads[place].counts.clone();
            for varied in self.vary(place, context)? {
                self.add_reads(&varied, &counts, &mut contexts);
            }
            place += 1;
        }
        Ok(())
    }

    fn first_context(&self, mut plan: Plan) -> Result<Context> {
        let trace = (self.follow)(&plan)?;
        for call in trace.calls.iter().filter(|call| call.is_open && call.part == Part::Letter) {
            plan.of_mut(call.key).alphabet = USUAL_ALPHABET.into();
        }
        let context = Context { trace: (self.follow)(&plan)?, plan };
        let context = endings::past_a_crash(self.follow, context)?;
        endings::with_markers(self.follow, context, &self.survey.literals)
    }

    fn add_reads(&mut self, context: &Context, counts: &[Key], contexts: &mut Vec<Context>) {
        for call in &context.trace.calls {
            if self.survey.read(call.key).is_some() {
                continue;
            }
            let is_open_letter = call.is_open && call.part == Part::Letter;
            let plan = CallPlan {
                alphabet: if is_open_letter { USUAL_ALPHABET.into() } else { String::new() },
                marker: context.plan.of(call.key).marker.clone(),
                ..CallPlan::default()
            };
            let counts = counts.to_vec();
            self.survey.reads.push(Read { call: call.clone(), counts, plan, ..Read::default() });
            contexts.push(context.clone());
        }
    }

    fn with_rule(&self, context: &Context, key: Key, rule: Rule) -> Result<Context> {
        let mut plan = context.plan.clone();
        plan.of_mut(key).rule = rule;
        Ok(Context { trace: (self.follow)(&plan)?, plan })
    }

    /// Gives one call other values, and notes what changes. Returns what it tried.
    fn vary(&mut self, place: usize, context: Context) -> Result<Vec<Context>> {
        let call = self.survey.reads[place].call.clone();
        if call.part == Part::Word {
            let words = self.expected_words(&context, call.key)?;
            if !words.is_empty() {
                let mut context = context;
                context.plan.of_mut(call.key).words = words.clone();
                let read = &mut self.survey.reads[place];
                read.call.high = words.len() as i128 - 1;
                read.plan.words = words;
                return self.try_each_value(place, &context);
            }
        }
        if !call.has_bound {
            self.survey.reads[place].checked_limit = self.checked_limit(&context, &call)?;
        }
        if call.choices() == 1 {
            return Ok(Vec::new());
        }
        let mut tried: Vec<Context> = Vec::new();
        if !matches!(call.part, Part::Word | Part::Letter) {
            let is_at_top = call.highest == call.high;
            let lower = Rule::NthPositive(u64::from(call.high > call.low.max(1) + 1));
            let other =
                self.with_rule(&context, call.key, if is_at_top { lower } else { HIGHER })?;
            let (low, high) = if is_at_top { (&other, &context) } else { (&context, &other) };
            self.note_effects(call.key, &low.trace, &high.trace);
            tried.push(other);
        }
        let has_fixed_bounds = self.survey.reads[place].high_sources.is_empty();
        if self.survey.reads.iter().any(|read| read.counts.contains(&call.key)) {
            return Ok(tried);
        } else if call.choices() <= MOST_KINDS && has_fixed_bounds {
            tried.extend(self.try_each_value(place, &context)?);
        } else if call.part == Part::Value && call.low <= 0 {
            tried.push(self.with_rule(&context, call.key, Rule::Lowest)?);
        }
        Ok(tried)
    }

    fn try_each_value(&mut self, place: usize, context: &Context) -> Result<Vec<Context>> {
        let call = &self.survey.reads[place].call;
        let values = 0..call.choices() as u64;
        let tried: Vec<Context> = values
            .map(|value| self.with_rule(context, call.key, Rule::Nth(value)))
            .collect::<Result<_>>()?;
        let keys = |trace: &Trace| trace.calls.iter().map(|call| call.key).collect::<Vec<Key>>();
        self.survey.reads[place].is_branching =
            tried.iter().any(|other| keys(&other.trace) != keys(&tried[0].trace));
        Ok(tried)
    }

    /// `low` and `high` differ only in the value of this call.
    fn note_effects(&mut self, key: Key, low: &Trace, high: &Trace) {
        let (Some(lower), Some(higher)) = (low.call(key), high.call(key)) else { return };
        for read in self.survey.reads.iter_mut().filter(|read| read.call.key != key) {
            let (Some(before), Some(after)) = (low.call(read.call.key), high.call(read.call.key))
            else {
                continue;
            };
            if after.reads > before.reads && !read.counts.contains(&key) {
                // Nearer to the square of the count's growth than to that growth itself.
                let growth = higher.last as f64 / lower.last as f64;
                let is_square = after.reads as f64 > before.reads as f64 * growth * growth.sqrt();
                read.counts.extend(vec![key; if is_square { 2 } else { 1 }]);
            }
            if after.low != before.low {
                read.low_sources.push(key);
            }
            if after.high != before.high {
                read.high_sources.push(key);
            }
        }
    }

    /// The literals that a word must be one of, as the names of commands are.
    fn expected_words(&self, context: &Context, key: Key) -> Result<Vec<String>> {
        let mut words: Vec<String> = Vec::new();
        if context.trace.failures.is_empty() && context.trace.ending == Ending::Finished {
            return Ok(words);
        }
        for word in &self.survey.literals.words {
            let mut plan = context.plan.clone();
            plan.of_mut(key).words = vec![word.clone()];
            let trace = (self.follow)(&plan)?;
            let mends_a_check =
                context.trace.failures.iter().any(|failure| !trace.has_failed_at(failure.line));
            let reads_on = trace.reads_of(key) >= context.trace.reads_of(key);
            if mends_a_check && reads_on && plan.of(key).marker.as_ref() != Some(word) {
                words.push(word.clone());
            }
        }
        // A single one is more often an exception, as "0" is to a rule against leading zeros.
        Ok(if words.len() > 1 { words } else { Vec::new() })
    }

    /// Gives a call that states no bound a huge value, and looks at the checks that then fail.
    fn checked_limit(&self, context: &Context, call: &Call) -> Result<Option<i128>> {
        /// A smaller number in a message is more likely an index, or another value of the input.
        const LOWEST_LIMIT: i128 = 6;
        let huge: i128 = match call.part {
            Part::Length => 1_000_001,
            Part::Repeats => 100_001,
            _ => call.high,
        };
        let mut plan = Plan { most_bytes: 4 << 20, ..context.plan.clone() };
        for count in self.survey.reads.iter().filter(|read| read.call.choices() > MOST_KINDS) {
            plan.of_mut(count.call.key).rule = Rule::NthPositive(0);
        }
        let small = (self.follow)(&plan)?;
        plan.of_mut(call.key).rule = Rule::Highest;
        plan.of_mut(call.key).limit = Some(huge);
        let large = (self.follow)(&plan)?;
        let mut new_failures = large.failures.iter().filter(|it| !small.has_failed_at(it.line));
        Ok(new_failures.find_map(|failure| {
            let is_limit = |number: &i128| (LOWEST_LIMIT..huge).contains(number);
            let stated = numbers_in(&failure.condition).into_iter().find(is_limit);
            let stated = stated
                .map(|limit| limit - i128::from(failure.condition.contains(&format!("< {limit}"))));
            // A message may show the first value past the limit too.
            let shown = numbers_in(&failure.message);
            let is_past = |number: &i128| shown.contains(&(number - 1));
            stated.or(shown.iter().copied().find(|number| is_limit(number) && !is_past(number)))
        }))
    }
}
