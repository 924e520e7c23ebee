package dev.gmpgo.vm.machine;

/**
 * What a steady translated function throws once it has spilled on its way to a {@code panic}. It
 * takes the callers to the heap too, and the interpreter then goes on to the panic itself.
 */
public final class PanicToCome extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public PanicToCome() {
    super(null, null, false, false);
  }
}
