package dev.gmpgo.vm.bytecode;

/**
 * A defer statement that runs at most once in a call of its function, and so needs no list. What it
 * has evaluated waits in locals, and a bit says that its call is still to be made. The function's
 * own code makes the call as it returns; this tells a panic how to.
 *
 * @param firstLocal holds the func value, or else begins the locals for the fields of {@code shape}
 * @param callee the constant for the function of a closure that is yet to be made, or {@link
 *     Code#NONE} if the local holds a func value
 * @param shape the constant for the struct of what that closure captures
 */
public record OpenDefer(int firstLocal, int callee, int shape) {}
