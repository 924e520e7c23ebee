package dev.gmpgo.engine.library;

import dev.gmpgo.engine.cache.Cache;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.GoInstallation;
import dev.gmpgo.engine.load.StandardPackages;
import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The libraries that a command may use, and which of them suits a program. Go is looked for only
 * when the built-in library will not do. Thread-safe.
 */
public final class Libraries implements StandardPackages {
  /** The values of {@code --library}. */
  public enum Choice {
    AUTO,
    BUILTIN,
    GO
  }

  /** The flag of {@link BuildSettings} that holds a {@link Choice}. */
  public static final String FLAG = "--library";

  /** The flag that names a GOROOT to read, without making its {@code go} available. */
  public static final String ROOT = "--goroot";

  /** The flag that says how to get Go's library, where installing Go is not enough. */
  public static final String ADVICE = "--advice";

  /** The flag that asks for a long compile to be shown on the stream of notices, a terminal. */
  public static final String PROGRESS = "--progress";

  /** Built-in packages that compile programs which they then cannot run, such as one with TLS. */
  private static final List<String> WITH_LATE_GAPS =
      List.of("net", "net/http", "net/http/httptest", "mime");

  private final Library builtin = new Library();
  private final Choice choice;
  private final BuildSettings settings;

  private boolean searched;
  private @Nullable GoInstallation installation;
  private @Nullable Library go;

  public Libraries(BuildSettings settings) {
    this.settings = settings;
    String chosen = settings.ownFlag(FLAG);
    choice = chosen.isEmpty() ? Choice.AUTO : Choice.valueOf(chosen.toUpperCase(Locale.ROOT));
    builtin.chooser = this;
  }

  public Library builtin() {
    return builtin;
  }

  /** Go's own library; null if it may not be used, or no Go of the right release is installed. */
  public synchronized @Nullable Library go() {
    if (choice != Choice.BUILTIN && !searched) {
      searched = true;
      Path folder = settings.folder();
      String root = settings.ownFlag(ROOT);
      installation =
          !root.isEmpty()
              ? GoInstallation.at(new File(root))
              : GoInstallation.find(
                  settings.environment(), folder == null ? null : folder.toFile());
      if (installation != null && installation.isWanted()) {
        go = Library.ofGo(installation, cache(), progress());
      }
    }
    return go;
  }

  /** Refuses {@code --library=go} where that cannot be had. */
  public synchronized void requireChoice() throws CompileException {
    if (choice == Choice.GO && go() == null) {
      throw new CompileException(
          "--library=go needs Go's own library: " + GoInstallation.advice(installation));
    }
  }

  /**
   * The library to try first.
   *
   * @param imports the library packages that the program names
   * @param wantsExact whether to prefer Go's even though the built-in one starts sooner
   */
  public Library pick(Collection<String> imports, boolean wantsExact) {
    boolean wantsGo = choice == Choice.GO || wantsExact;
    for (String path : imports) {
      wantsGo |= !builtin.has(path) || WITH_LATE_GAPS.contains(path);
    }
    Library exact = wantsGo ? go() : null;
    return exact != null ? exact : builtin;
  }

  @Override
  public synchronized String remedy() {
    if (go() != null) {
      return "";
    }
    String advice = settings.ownFlag(ADVICE);
    if (advice.isEmpty()) {
      advice =
          choice == Choice.BUILTIN
              ? "leave out " + FLAG + "=builtin, with Go installed"
              : GoInstallation.advice(installation);
    }
    return "'s built-in library\n\tGo's own library has it: " + advice;
  }

  public Cache cache() {
    return Cache.of(settings.environment());
  }

  public Progress progress() {
    return settings.ownFlag(PROGRESS).isEmpty()
        ? Progress.SILENT
        : new TerminalProgress(settings.notices());
  }

  @Override
  public boolean has(String path) {
    if (choice != Choice.GO && builtin.has(path)) {
      return true;
    }
    // A module's path has a dot before its first slash, and a library package's has none.
    Library exact = path.split("/", 2)[0].contains(".") ? null : go();
    return exact != null && exact.has(path);
  }

  @Override
  public boolean goHas(String path) {
    return builtin.goHas(path);
  }
}
