import fc from "fast-check";

// Property tests repeat exactly. Set WAYOUT_TEST_SEED to try other cases.
fc.configureGlobal({ seed: Number(process.env.WAYOUT_TEST_SEED ?? 1813) });
