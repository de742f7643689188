// What a kernel may ask of its `Heap`, from any thread. Any of these may throw, which ends the kernel.

/** Like C's `realloc`: a pointer of 0 makes a new block, and 0 bytes frees one. New bytes hold anything. */
export declare function resize(pointer: usize, bytes: f64): usize;

/** Records units of work, and polls the run. */
export declare function spend(units: f64): void;
