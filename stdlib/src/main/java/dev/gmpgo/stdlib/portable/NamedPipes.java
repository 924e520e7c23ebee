package dev.gmpgo.stdlib.portable;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pipes for the outputs of a child that is about to start. On Unix the JDK closes its own as soon
 * as the child ends, and whatever a grandchild went on to write would be lost.
 */
final class NamedPipes implements AutoCloseable {
  private final Path folder;

  /** While these are open, neither end of a pipe has to wait for the other to be opened. */
  private final List<RandomAccessFile> keepers = new ArrayList<>();

  private NamedPipes(Path folder) {
    this.folder = folder;
  }

  /** Null where there are none to be had, and the JDK's must do. */
  static @Nullable NamedPipes make() {
    if (Names.isWindows(FileSystems.getDefault())) {
      return null;
    }
    NamedPipes pipes = null;
    try {
      pipes = new NamedPipes(Files.createTempDirectory("gmpgo"));
      ProcessBuilder maker = new ProcessBuilder("/usr/bin/mkfifo", "1", "2");
      maker.directory(pipes.folder.toFile()).redirectErrorStream(true);
      Process process = maker.redirectOutput(Redirect.DISCARD).start();
      if (process.waitFor() == 0) {
        return pipes;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IOException e) {
      // There is no such command, or nowhere to write.
    }
    if (pipes != null) {
      pipes.close();
    }
    return null;
  }

  /** The pipe for output 1 or 2. */
  File file(int number) {
    return new File(folder.toFile(), Integer.toString(number));
  }

  InputStream openToRead(int number) throws IOException {
    keepers.add(new RandomAccessFile(file(number), "rw"));
    return new FileInputStream(file(number));
  }

  /** Once the child has its ends. */
  @Override
  public void close() {
    for (RandomAccessFile keeper : keepers) {
      try {
        keeper.close();
      } catch (IOException e) {
        // It is closed all the same.
      }
    }
    List.of(file(1), file(2), folder.toFile()).forEach(File::delete);
  }
}
