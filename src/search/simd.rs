//! Running plain loops with the widest vector instructions that this machine has.

use std::sync::LazyLock;

/// The widest instructions that this processor has. Results are the same with any.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Simd {
    /// Only ever true on a processor with AVX2, and the bit instructions that came with it.
    avx2: bool,
}

impl Simd {
    /// No more than every processor has.
    pub(crate) const PORTABLE: Simd = Simd { avx2: false };

    #[inline(always)]
    pub(crate) fn detect() -> Simd {
        static WIDEST: LazyLock<Simd> = LazyLock::new(|| {
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt")
            {
                return Simd { avx2: true };
            }
            Simd::PORTABLE
        });
        *WIDEST
    }

    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub(crate) fn has_avx2(self) -> bool {
        self.avx2
    }

    /// Calls `work`, compiled for these instructions.
    ///
    /// Only what is inlined into `work` gains, so its callees are `#[inline(always)]`.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: the flag is set only when the processor has those features.
            return unsafe { with_avx2(work) };
        }
        work()
    }
}
