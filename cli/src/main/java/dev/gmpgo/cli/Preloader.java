package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gmpgo.engine.library.Library;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * Loads on a second core the classes that every run is about to need, which the launcher has listed
 * from an earlier run. Loading is most of a start. It initialises none, so nothing else can tell.
 */
final class Preloader extends Thread {
  private final String list;

  private Preloader(String list) {
    super("gmpgo preloader");
    this.list = list;
    setDaemon(true);
  }

  static void startIfUseful() {
    String list = System.getProperty("gmpgo.preload");
    if (list != null && Runtime.getRuntime().availableProcessors() > 1) {
      new Preloader(list).start();
    }
  }

  @Override
  public void run() {
    // The first look into the library reads its jar's directory, which takes as long as 200
    // classes.
    new Library().has("runtime");
    try (InputStream in = new FileInputStream(list)) {
      for (String name : new String(in.readAllBytes(), ISO_8859_1).split("\n", 0)) {
        Class.forName(name, false, Preloader.class.getClassLoader());
      }
    } catch (IOException | ClassNotFoundException e) {
      // The run loads what it needs by itself.
    }
  }
}
