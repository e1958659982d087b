//! The one source of randomness.

use rand::SeedableRng;

/// This generator is documented as portable, so a seed gives the same game on every machine.
pub(crate) type Rng = rand::rngs::Xoshiro256PlusPlus;

pub(crate) fn seeded(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// The seed of one of many jobs, so that the outcome does not depend on which core takes it.
pub(crate) fn seed_of_job(seed: u64, job: u64) -> u64 {
    seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32)
        ^ job.wrapping_mul(0xd134_2543_de82_ef95)
}
