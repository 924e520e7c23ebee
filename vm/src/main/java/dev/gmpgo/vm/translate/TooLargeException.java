package dev.gmpgo.vm.translate;

/** Code that would pass a limit of the class-file format, and so stays interpreted. */
final class TooLargeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  TooLargeException() {
    super(null, null, false, false);
  }
}
