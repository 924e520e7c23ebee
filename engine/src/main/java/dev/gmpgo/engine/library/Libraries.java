package dev.gmpgo.engine.library;

import dev.gmpgo.engine.cache.Cache;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.GoInstallation;
import dev.gmpgo.engine.load.Modules;
import dev.gmpgo.engine.load.StandardPackages;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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

  /** Built-in packages that compile programs which they then cannot run as Go does. */
  private static final List<String> WITH_LATE_GAPS =
      List.of("net", "net/http", "net/http/httptest", "mime");

  private final Choice choice;
  private final BuildSettings settings;
  private final GoSearch search;
  private final Library builtin;
  private @Nullable Library go;

  public Libraries(BuildSettings settings) {
    this.settings = settings;
    String chosen = settings.ownFlag(FLAG);
    choice = chosen.isEmpty() ? Choice.AUTO : Choice.valueOf(chosen.toUpperCase(Locale.ROOT));
    search = new GoSearch(settings, choice == Choice.BUILTIN);
    builtin = new Library(new BuiltinPackages(Map.of()), null, search);
  }

  public Library builtin() {
    return builtin;
  }

  /** Go's own library; null if it may not be used, or no Go of the right release is installed. */
  public synchronized @Nullable Library go() {
    GoInstallation installation = search.usable();
    if (go == null && installation != null) {
      go = Library.ofGo(installation, cache(), progress(), settings.own().isForDebugger());
    }
    return go;
  }

  /** Refuses {@code --library=go} where that cannot be had. */
  public void requireChoice() throws CompileException {
    if (choice == Choice.GO && go() == null) {
      throw new CompileException("--library=go needs Go's own library: " + search.whatToInstall());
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
  public String remedy() {
    return search.remedy();
  }

  public Cache cache() {
    return Cache.of(settings.environment());
  }

  public Progress progress() {
    return settings.own().showsProgress()
        ? new TerminalProgress(settings.notices())
        : Progress.SILENT;
  }

  @Override
  public boolean has(String path) {
    if (choice != Choice.GO && builtin.has(path)) {
      return true;
    }
    Library exact = Modules.looksStandard(path) ? go() : null;
    return exact != null && exact.has(path);
  }

  @Override
  public boolean goHas(String path) {
    return builtin.goHas(path);
  }
}
