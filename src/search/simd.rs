//! Running plain loops with the widest vector instructions that this machine has.

/// Calls `work`, compiled for AVX2 where the processor has it. The result is the same either way.
///
/// Only what is inlined into `work` gains, so its callees are `#[inline(always)]`.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn widest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has just said that it has AVX2.
        return unsafe { with_avx2(work) };
    }
    work()
}
