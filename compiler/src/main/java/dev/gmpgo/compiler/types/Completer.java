package dev.gmpgo.compiler.types;

/** Works out what a declaration means when that is first asked. */
public interface Completer {
  /**
   * Fills in the symbol. It is called again if something is asked of the symbol meanwhile, which is
   * how the checker finds cycles.
   */
  void complete(Symbol symbol);
}
