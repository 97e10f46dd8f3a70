//! Looks for a smaller failing input among those that the generator prints.

use super::draws::{self, Sample};
use super::text::{self, Answer};
use super::Reduction;
use crate::inputs::generator::{GeneratorCall, Generators, LARGEST_SIZE};
use crate::inputs::Origin;
use crate::random::steering::Mode;
use judge::helper_runner::unless_failed;
use judge::Result;

/// How many seeds in a row may bring nothing shorter.
const MOST_USELESS_SEEDS: u64 = 2000;
/// The same, where the text is shrunk afterwards.
const FEW_USELESS_SEEDS: u64 = 20;

impl Reduction<'_> {
    /// `generators` get their whole time.
    pub(super) fn use_generator(
        &mut self,
        generators: Generators,
        mut call: GeneratorCall,
    ) -> Result<()> {
        if call.size > LARGEST_SIZE {
            self.lower_size(&mut call)?;
        }
        // Draws are replayed, and other seeds tried, only at the usual SIZEs.
        if call.size > LARGEST_SIZE {
            return Ok(());
        }
        let recording = if generators.built(&call).is_steerable {
            unless_failed(generators.record(&call, &[]))?
        } else {
            None
        };
        if let Some(it) =
            recording.filter(|it| it.input == self.shrunk.original && !it.draws.is_empty())
        {
            draws::shrink(self, Sample::new(call.size, &it.draws, it.input));
            return Ok(());
        }
        self.try_seeds(generators, &mut call)?;
        let again = unless_failed(generators.generate(&call))?;
        self.shrunk.is_generator_unseeded = again.as_ref() != Some(&self.shrunk.original);
        Ok(())
    }

    /// Looks for the least SIZE at which the same shape fails. Small ones are quick, so they come first.
    fn lower_size(&mut self, best: &mut GeneratorCall) -> Result<()> {
        let mut passing: u64 = 0;
        while passing + 1 < best.size && !self.must_stop() {
            let size = ((passing + best.size) / 2).min(8 * passing + 1);
            let call = GeneratorCall { size, ..best.clone() };
            match unless_failed(Generators::of(self.helpers).generate_valid(&call))? {
                Some(input) if self.keep_generated(&call, &input)? => *best = call,
                _ => passing = size,
            }
        }
        Ok(())
    }

    /// Goes through the sizes from the first up, so it also works for a generator that ignores SIZE.
    fn try_seeds(&mut self, generators: Generators, best: &mut GeneratorCall) -> Result<()> {
        let most_useless = if self.can_edit_text { FEW_USELESS_SEEDS } else { MOST_USELESS_SEEDS };
        let (first_seed, first_size) = (best.seed + 1, generators.first_size()?.min(best.size));
        let mut tries = 0;
        let mut last_try = most_useless;
        // Two bytes are one character and a line break.
        while tries < last_try && !self.must_stop() && self.shrunk.original.len() > 2 {
            let size = first_size + tries % (best.size + 1 - first_size);
            let call =
                GeneratorCall { seed: first_seed + tries, size, mode: Mode::Uniform, ..*best };
            tries += 1;
            let generated = generators.generate(&call);
            if generated.as_ref().is_ok_and(|input| input.len() >= self.shrunk.original.len()) {
                continue;
            }
            match generated.and_then(|input| generators.helpers.validate(&input).map(|()| input)) {
                Ok(input) if self.keep_generated(&call, &input)? => {
                    last_try = tries + most_useless;
                    *best = call;
                }
                Ok(_) => {}
                Err(error) => {
                    let outcome = error.into_outcome()?;
                    if !generators.is_imported_mistake(&call, &outcome) {
                        self.shrunk.broken = Some((generators.command(&call), outcome));
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    fn keep_generated(&mut self, call: &GeneratorCall, input: &[u8]) -> Result<bool> {
        let is_kept = self.keep_if_alike(input)?;
        if is_kept {
            self.shrunk.original = input.into();
            self.shrunk.origin = Origin::Generated(call.clone());
        }
        Ok(is_kept)
    }
}

impl draws::Subject for Reduction<'_> {
    fn replay(&mut self, size: u64, values: &[i128]) -> Option<Sample> {
        let Origin::Generated(call) = &self.shrunk.origin else { return None };
        let call = GeneratorCall { size, mode: Mode::Replay, ..*call };
        let recorded = Generators::of(self.helpers).record(&call, values);
        let recording = self.or_stop(unless_failed(recorded))??;
        Some(Sample::new(size, &recording.draws, recording.input))
    }

    fn fails(&mut self, sample: &Sample) -> bool {
        text::Subject::ask(self, &sample.input) == Answer::Fails
    }

    fn must_stop(&self) -> bool {
        Reduction::must_stop(self)
    }
}
