//! Checks a brute force's answer before it is held against a solution, or saved.

use judge::build::languages::Language;
use judge::build::{if_built, lazy::LazyBuild, Builder, Source};
use judge::helper_runner::{unless_failed, HelperRunner};
use judge::problem::cases::{self, Case};
use judge::problem::{imported, Helper, HelperFile, Problem};
use judge::run::{CommandLine, Ending, Fault};
use judge::text::comparison::trimmed;
use judge::verdict::{judge_output, Cause, Verdict};
use judge::Result;

/// They need no run-time library.
const TRAP_FLAGS: &str =
    "-O2 -fsanitize=signed-integer-overflow,shift-exponent -fsanitize-undefined-trap-on-error";

#[derive(Clone, Copy)]
pub enum Doubt {
    Overflows,
    SecondReferenceDiffers,
}

pub struct AnswerCheck {
    brute: HelperFile,
    with_traps: LazyBuild,
    /// `None` beside a brute force of the user's own.
    second_reference: Option<HelperFile>,
    second_built: LazyBuild,
}

impl AnswerCheck {
    pub fn of(name: &str, brute: &HelperFile) -> AnswerCheck {
        let mut seconds = Helper::Brute.candidates(name, imported::SECOND_REFERENCE).into_iter();
        let second_reference =
            seconds.find(|file| imported::is_copy(&file.path) && imported::is_copy(&brute.path));
        AnswerCheck {
            brute: brute.clone(),
            with_traps: LazyBuild::default(),
            second_reference,
            second_built: LazyBuild::default(),
        }
    }

    /// The case has the brute force's answer. A program that cannot be asked raises no doubt.
    pub fn doubt(
        &self,
        builder: &Builder,
        problem: &Problem,
        case: &Case,
    ) -> Result<Option<Doubt>> {
        let helpers = HelperRunner::new(builder.runner, problem);
        if let Some(command) = self.build_with_traps(builder)? {
            if traps(helpers, &command, &case.input)? && !traps_on_a_sample(helpers, &command)? {
                return Ok(Some(Doubt::Overflows));
            }
        }
        let Some(file) = &self.second_reference else { return Ok(None) };
        let Some(second) = if_built(self.second_built.get(|| file.build(builder)))? else {
            return Ok(None);
        };
        match unless_failed(helpers.answer_of(&second.command, &case.input))? {
            Some(answer) if contradicts(helpers, case, &answer.text)? => {
                Ok(Some(Doubt::SecondReferenceDiffers))
            }
            _ => Ok(None),
        }
    }

    /// `None` unless it is in C or C++.
    fn build_with_traps(&self, builder: &Builder) -> Result<Option<CommandLine>> {
        let HelperFile { path, target, .. } = &self.brute;
        let Some(Language::Compiled(compiler)) = Language::of(path) else { return Ok(None) };
        let built = self.with_traps.get(|| {
            let sources = compiler.sources(Source::read(path)?)?;
            let title = format!("{path} with overflow checks");
            compiler.compile(builder, &format!("{target}-overflow"), &sources, TRAP_FLAGS, &title)
        });
        Ok(if_built(built)?.map(|built| built.command))
    }
}

fn traps(helpers: HelperRunner, command: &CommandLine, input: &[u8]) -> Result<bool> {
    let Err(error) = helpers.answer_of(command, input) else { return Ok(false) };
    let cause = error.into_outcome()?.cause;
    Ok(matches!(cause, Some(Cause::HelperFailed(_, Fault::Ended(Ending::Signal(_))))))
}

/// Then it wraps on purpose. The samples are the numbered cases.
fn traps_on_a_sample(helpers: HelperRunner, command: &CommandLine) -> Result<bool> {
    let problem = helpers.problem;
    for files in cases::list(&problem.name).cases {
        let loaded = files.label.parse::<u32>().ok().map(|_| files.load(problem.header.comparison));
        if let Some(Ok(Case { input, expected: Some(_) })) = loaded {
            if traps(helpers, command, &input)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Whether a helper's answer is wrong by the case's own.
pub fn contradicts(helpers: HelperRunner, case: &Case, answer: &[u8]) -> Result<bool> {
    if case.expected.as_deref() == Some(answer) {
        return Ok(false);
    }
    // A brute force may print only what the checker needs, and no whole output.
    let own = Case { input: case.input.clone(), expected: Some(answer.into()) };
    Ok(verdict_on(helpers, case, answer)? == Verdict::WrongAnswer
        && verdict_on(helpers, &own, answer)? == Verdict::Accepted)
}

/// As a solution's output. Blanks at line ends are not held against a helper.
pub fn verdict_on(helpers: HelperRunner, case: &Case, answer: &[u8]) -> Result<Verdict> {
    let HelperRunner { runner, problem, .. } = helpers;
    let verdict = judge_output(runner, problem, case, answer)?.verdict();
    if verdict == Verdict::Accepted || problem.has(Helper::Checker) {
        return Ok(verdict);
    }
    Ok(judge_output(runner, problem, case, &trimmed(answer, b'\n'))?.verdict())
}
