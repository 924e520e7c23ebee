package dev.gmpgo.cli;

import java.util.HashMap;
import java.util.Map;
import org.jline.nativ.Kernel32;

/** Has a console of Windows show UTF-8 and colours, as a terminal does, until the JVM ends. */
final class WindowsConsole extends Thread {
  private static final int UTF_8_PAGE = 65_001;
  private static final int VIRTUAL_TERMINAL = 0x4;

  private final int page = Kernel32.GetConsoleOutputCP();
  private final Map<Long, Integer> modes = new HashMap<>();

  private WindowsConsole() {}

  /** Returns whether standard error is then a terminal. */
  static boolean prepare() {
    try {
      return new WindowsConsole().takeOver();
    } catch (LinkageError | RuntimeException e) {
      return false; // JLine cannot unpack its library. Plain text will do.
    }
  }

  private boolean takeOver() {
    int[] streams = {
      Kernel32.STD_INPUT_HANDLE, Kernel32.STD_OUTPUT_HANDLE, Kernel32.STD_ERROR_HANDLE
    };
    StringBuilder consoles = new StringBuilder();
    boolean isTerminal = false;
    for (int number = 0; number < streams.length; number++) {
      long handle = Kernel32.GetStdHandle(streams[number]);
      int[] mode = new int[1];
      isTerminal = false;
      if (Kernel32.GetConsoleMode(handle, mode) != 0) {
        consoles.append(number);
        isTerminal = number > 0 && Kernel32.SetConsoleMode(handle, mode[0] | VIRTUAL_TERMINAL) != 0;
        if (isTerminal && (mode[0] & VIRTUAL_TERMINAL) == 0) {
          modes.put(handle, mode[0]);
        }
      }
    }
    System.setProperty("gmpgo.consoles", consoles.toString()); // For a program's os.Stdin.Stat.
    if (consoles.indexOf("1") >= 0 || consoles.indexOf("2") >= 0) {
      Runtime.getRuntime().addShutdownHook(this);
      Kernel32.SetConsoleOutputCP(UTF_8_PAGE);
    }
    return isTerminal;
  }

  @Override
  public void run() {
    Kernel32.SetConsoleOutputCP(page);
    modes.forEach(Kernel32::SetConsoleMode);
  }
}
