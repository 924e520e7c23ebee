package dev.gmpgo.engine.load;

/** Writes a description of a build in the format of {@code debug.ParseBuildInfo}. */
final class BuildInfo {
  private final StringBuilder text = new StringBuilder();

  BuildInfo(String path) {
    text.append("path\t").append(path).append('\n');
  }

  /** The kind is {@code mod} for the module of the main package, and otherwise {@code dep}. */
  void module(String kind, ModuleRoot module) {
    text.append(kind).append('\t').append(columns(module.id()));
    ModuleVersion by = module.replacedBy();
    if (by == null) {
      text.append('\t').append(module.sum()).append('\n');
    } else {
      text.append("\n=>\t").append(columns(by)).append('\t').append(module.sum()).append("\n\n");
    }
  }

  private static String columns(ModuleVersion module) {
    return module.path() + "\t" + (module.version().isEmpty() ? "(devel)" : module.version());
  }

  /** Ends the text. */
  String withSettings(BuildSettings settings, String defaultGodebug) throws CompileException {
    setting("-buildmode", "exe");
    setting("-compiler", "gmpgo");
    setting("-race", settings.flag("-race").equals("true") ? "true" : "");
    setting("-tags", settings.flag("-tags").strip().replace(' ', ','));
    setting("DefaultGODEBUG", defaultGodebug);
    setting("CGO_ENABLED", "0");
    setting("GOARCH", "amd64");
    setting("GOOS", "linux");
    setting("GOAMD64", "v1");
    return text.toString();
  }

  private void setting(String key, String value) {
    if (!value.isEmpty()) {
      text.append("build\t").append(key).append('=').append(value).append('\n');
    }
  }
}
