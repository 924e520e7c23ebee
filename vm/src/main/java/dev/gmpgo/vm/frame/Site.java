package dev.gmpgo.vm.frame;

import dev.gmpgo.vm.link.Function;

/**
 * An instruction of translated code, as a stack is to show it.
 *
 * @param pc as in a frame: just past the start of the instruction
 * @param isResumed whether the code has taken over the goroutine's top frame, rather than been
 *     called from it
 */
public record Site(Function function, int pc, boolean isResumed) {}
