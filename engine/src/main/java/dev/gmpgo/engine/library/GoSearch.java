package dev.gmpgo.engine.library;

import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.GoInstallation;
import java.io.File;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Looks for the Go that a command may use, once and only when asked. Thread-safe. */
final class GoSearch {
  private final BuildSettings settings;
  private final boolean isForbidden;
  private boolean hasSearched;
  private @Nullable GoInstallation found;

  GoSearch(BuildSettings settings, boolean isForbidden) {
    this.settings = settings;
    this.isForbidden = isForbidden;
  }

  /** Null if none may be used, or none of the right release is installed. */
  synchronized @Nullable GoInstallation usable() {
    if (!isForbidden && !hasSearched) {
      hasSearched = true;
      Path folder = settings.folder();
      File root = settings.own().goRoot();
      found =
          root != null
              ? GoInstallation.at(root)
              : GoInstallation.find(
                  settings.environment(), folder == null ? null : folder.toFile());
    }
    return found != null && found.isWanted() ? found : null;
  }

  /** What to install, once the search has found nothing usable. */
  synchronized String whatToInstall() {
    return GoInstallation.advice(found);
  }

  /** See {@link Library#remedy}. */
  String remedy() {
    if (usable() != null) {
      return "";
    }
    String advice = settings.own().advice();
    if (advice == null) {
      advice =
          isForbidden
              ? "leave out " + Libraries.FLAG + "=builtin, with Go installed"
              : whatToInstall();
    }
    return "'s built-in library\n\tGo's own library has it: " + advice;
  }
}
