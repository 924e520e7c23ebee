package dev.gmpgo.engine;

import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.PackageParser;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes a package's functions and variables reachable by name, for a host that embeds it. */
public final class Hosting {
  public static final String PACKAGE = "internal/host";
  static final String BIND = PACKAGE + ".Bind";
  public static final String IDLE = PACKAGE + ".Idle";
  public static final String CALL = PACKAGE + ".Call";

  private static final String MEMBER_LIST = "_gmpgoMembers";

  private Hosting() {}

  /** The symbol of the function that {@link #withMemberList} adds. */
  public static String memberList(SourcePackage root) {
    return GoPackage.prefixOf(root.symbolPath()) + "." + MEMBER_LIST;
  }

  /**
   * Adds a file with a function that lists each function that is not generic and the address of
   * each variable that has no value, after its name.
   */
  static SourcePackage withMemberList(SourcePackage root) throws CompileException {
    Map<String, String> members = new LinkedHashMap<>();
    for (GoFile file : root.files()) {
      for (Decl decl : file.decls()) {
        if (decl instanceof Decl.Func func
            && func.receiver() == null
            && func.typeParams().isEmpty()) {
          members.put(func.name().id(), func.name().id());
        } else if (decl instanceof Decl.Var variables && variables.values().isEmpty()) {
          variables.names().forEach(name -> members.put(name.id(), "&" + name.id()));
        }
      }
    }
    members.keySet().removeAll(List.of("_", "init"));
    StringBuilder text = new StringBuilder("package " + root.name());
    text.append("\nfunc " + MEMBER_LIST + "() []interface{} { return []interface{}{\n");
    members.forEach(
        (name, value) -> text.append('"').append(name).append("\", ").append(value).append(",\n"));
    SourceFile source = SourceFile.of("<host>", text + "}}");
    List<GoFile> files = new ArrayList<>(root.files());
    files.addAll(PackageParser.parse(root.path(), List.of(source), root.goVersion()).files());
    return new SourcePackage(root.path(), files, root.goVersion());
  }
}
