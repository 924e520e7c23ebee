package dev.gmpgo.cli;

import java.io.File;
import java.io.IOException;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Prints the classes that the launcher puts in its class-data archive whether or not its warm-up
 * uses them.
 */
public final class ClassList {
  private static final Pattern WANTED =
      Pattern.compile(
          "(dev/gmpgo/.*|com/sun/jna/[^/]*|org/jline/(keymap|reader|terminal|utils)/.*"
              + "|com/google/gson/.*)\\.class");

  private ClassList() {}

  public static void main(String[] args) throws IOException {
    StringBuilder names = new StringBuilder();
    for (String path : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      try (ZipFile jar = new ZipFile(path)) {
        jar.stream()
            .map(ZipEntry::getName)
            .filter(WANTED.asMatchPredicate())
            .forEach(name -> names.append(name, 0, name.lastIndexOf('.')).append('\n'));
      }
    }
    System.out.print(names);
  }
}
