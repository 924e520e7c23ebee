package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.host.HostSystem;
import dev.gmpgo.stdlib.os.HostText;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The arguments and the environment as the user gave them, byte for byte where the host tells. The
 * JVM replaces what is not UTF-8, and the launcher's shell drops and changes variables.
 */
final class ProcessStart {
  private ProcessStart() {}

  static List<String> arguments(String[] decoded) {
    if (HostSystem.THIS == HostSystem.WINDOWS) {
      return argumentsOnWindows(decoded);
    }
    for (String argument : decoded) {
      if (HostText.mayBeDamaged(argument)) {
        List<String> all = entriesOf("/proc/self/cmdline");
        if (all.size() > decoded.length) {
          return all.subList(all.size() - decoded.length, all.size());
        }
      }
    }
    return Arrays.asList(decoded);
  }

  /** The launcher passes its line in a variable, and a program's own binary encodes each word. */
  private static List<String> argumentsOnWindows(String[] given) {
    String line = given.length == 0 ? System.getenv("GMPGO_CMD_LINE") : null;
    List<String> words = line == null ? new ArrayList<>(List.of(given)) : WindowsLine.split(line);
    if (given.length > 0 && given[0].equals(OwnBinary.COMMAND)) {
      words.replaceAll(word -> URLDecoder.decode(word, UTF_8));
    }
    // The launcher has acted on a -C here, and cannot take words out of its line.
    int at = Integer.getInteger("gmpgo.changedFolderAt", -1);
    if (at >= 0 && words.remove(at).equals("-C")) {
      words.remove(at);
    }
    return words;
  }

  /** In the order given. Of two values for a name the first counts, as in Go. */
  static Map<String, String> environment() {
    // The launcher's own environment: its process id, a colon, and the bytes in base64.
    String saved = Boolean.getBoolean("gmpgo.launched") ? System.getenv("GMPGO_ENVIRON") : null;
    if (saved != null) {
      String encoded =
          saved.endsWith(":") ? joinedParts() : saved.substring(saved.indexOf(':') + 1);
      return variablesIn(split(Base64.getDecoder().decode(encoded.replace("\n", ""))));
    }
    if (HostSystem.THIS == HostSystem.WINDOWS) {
      return ofWindows();
    }
    List<String> entries = entriesOf("/proc/self/environ");
    return withoutLauncher(
        entries.isEmpty() ? new TreeMap<>(System.getenv()) : variablesIn(entries));
  }

  /** A copy that is too long for one variable. */
  private static String joinedParts() {
    StringBuilder whole = new StringBuilder();
    for (int number = 0; ; number++) {
      String part = System.getenv("GMPGO_ENVIRON" + number);
      if (part == null || part.isEmpty()) {
        return whole.toString();
      }
      whole.append(part);
    }
  }

  /** Windows ignores the case of names, and usually spells this one Path. */
  private static Map<String, String> ofWindows() {
    Map<String, String> variables = new TreeMap<>();
    for (Map.Entry<String, String> variable : System.getenv().entrySet()) {
      String name = variable.getKey();
      if (!name.startsWith("=") && !name.startsWith("GMPGO_CMD_")) {
        variables.put(name.equalsIgnoreCase("PATH") ? "PATH" : name, variable.getValue());
      }
    }
    return variables;
  }

  /** Undoes what the launcher has set for the JVM. */
  private static Map<String, String> withoutLauncher(Map<String, String> variables) {
    String locale = System.getProperty("gmpgo.userLcAll");
    if (locale != null) {
      variables.put("LC_ALL", locale);
    } else if (Boolean.getBoolean("gmpgo.launched")) {
      variables.remove("LC_ALL");
    }
    variables.remove("_JAVA_SR_SIGNUM");
    return variables;
  }

  private static Map<String, String> variablesIn(List<String> entries) {
    Map<String, String> variables = new LinkedHashMap<>();
    for (String entry : entries) {
      int sign = entry.indexOf('=');
      if (sign >= 0) {
        variables.putIfAbsent(entry.substring(0, sign), entry.substring(sign + 1));
      }
    }
    return variables;
  }

  private static List<String> entriesOf(String file) {
    try (InputStream in = new FileInputStream(file)) {
      return split(in.readAllBytes());
    } catch (IOException notLinux) {
      return List.of();
    }
  }

  /** Each entry ends with a zero. */
  private static List<String> split(byte[] bytes) {
    String text = HostText.decode(bytes, 0, bytes.length);
    List<String> entries = new ArrayList<>();
    for (int start = 0, end; (end = text.indexOf(0, start)) >= 0; start = end + 1) {
      entries.add(text.substring(start, end));
    }
    return entries;
  }
}
