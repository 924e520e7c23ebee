package dev.gmpgo.vm.link;

import dev.gmpgo.vm.bytecode.Code;

/**
 * A debugger's hold on an image, which then serves one machine at a time. Its filters see only what
 * is interpreted, and it decides what is. It changes its mind only while no translated code runs.
 */
public interface Debugging {
  /** Whether no translated code at all may be entered just now. */
  boolean interpretsAll();

  /** A function that has a table has been linked, and has yet to run. From any thread. */
  void linked(Function function);

  /** What is to be called in place of a native that reaches outside. Only the interpreter does. */
  Native intercept(Code code, Native stub);
}
