package org.shiftlens.io.disk;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.StandardOpenOption;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.DosFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Two drives and a share in memory, with Windows's names. Every file is one of OneDrive's, which
 * Java calls irregular, and nothing says that it is writable, as on some shares.
 */
public final class WindowsDrives extends FileSystemProvider {
  private final FileSystem memory =
      Jimfs.newFileSystem(
          Configuration.windows().toBuilder()
              .setRoots("C:\\", "D:\\", "\\\\server\\hr\\")
              .setAttributeViews("basic", "dos")
              .build());
  private final FileSystemProvider inner = memory.provider();
  private final FileSystem drives = new Drives();
  private final Set<Path> openInExcel = ConcurrentHashMap.newKeySet();
  private final Map<Path, Integer> scanned = new ConcurrentHashMap<>();
  private int renamesToRefuse;

  public Path path(String name) {
    return wrap(memory.getPath(name));
  }

  public Path write(String name, String text) throws IOException {
    Files.createDirectories(memory.getPath(name).getParent());
    return wrap(Files.writeString(memory.getPath(name), text));
  }

  /** Others may read the file, but neither write nor replace it. */
  public void openInExcel(Path file) {
    openInExcel.add(plain(file));
  }

  /** So many attempts to open the file fail. */
  public void hold(Path file, int attempts) {
    scanned.put(plain(file), attempts);
  }

  /** So many attempts to rename fail, as while a scanner reads what was just written. */
  public void holdNewFiles(int attempts) {
    renamesToRefuse = attempts;
  }

  @Override
  public FileChannel newFileChannel(
      Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
      throws IOException {
    Path file = plain(path);
    boolean writes = options.contains(StandardOpenOption.WRITE);
    if (scanned.merge(file, -1, Integer::sum) >= 0 || (writes && openInExcel.contains(file))) {
      throw sharingViolation(file);
    }
    if (writes
        && Files.exists(file)
        && Files.readAttributes(file, DosFileAttributes.class).isReadOnly()) {
      throw new AccessDeniedException(file.toString());
    }
    return inner.newFileChannel(file, options, attributes);
  }

  @Override
  public void move(Path from, Path to, CopyOption... options) throws IOException {
    if (renamesToRefuse-- > 0) {
      throw sharingViolation(from);
    }
    if (openInExcel.contains(plain(to))) {
      throw new AccessDeniedException(to.toString());
    }
    inner.move(plain(from), plain(to), options);
  }

  @Override
  public void checkAccess(Path path, AccessMode... modes) throws IOException {
    inner.checkAccess(plain(path));
    if (List.of(modes).contains(AccessMode.WRITE)) {
      throw new AccessDeniedException(path.toString());
    }
  }

  @Override
  public <A extends BasicFileAttributes> A readAttributes(
      Path path, Class<A> type, LinkOption... options) throws IOException {
    A real = inner.readAttributes(plain(path), type, options);
    return type.cast(
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "isRegularFile" -> false;
                  case "isOther" -> real.isRegularFile();
                  default -> method.invoke(real, arguments);
                }));
  }

  private static IOException sharingViolation(Path file) {
    return new FileSystemException(file.toString(), null, "The file is used by another process");
  }

  private interface Wrapped extends Path {
    Path plain();
  }

  private static Path plain(Path path) {
    return path instanceof Wrapped wrapped ? wrapped.plain() : path;
  }

  private Path wrap(Path path) {
    return (Path)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Wrapped.class},
            (proxy, method, arguments) -> {
              if (method.getName().equals("plain")) {
                return path;
              }
              if (method.getName().equals("getFileSystem")) {
                return drives;
              }
              try {
                Object result =
                    method.invoke(
                        path,
                        Stream.ofNullable(arguments)
                            .flatMap(Stream::of)
                            .map(each -> each instanceof Path other ? plain(other) : each)
                            .toArray());
                return result instanceof Path other ? wrap(other) : result;
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
  }

  @Override
  public DirectoryStream<Path> newDirectoryStream(
      Path folder, DirectoryStream.Filter<? super Path> filter) throws IOException {
    List<Path> files = new ArrayList<>();
    try (DirectoryStream<Path> all = inner.newDirectoryStream(plain(folder), filter)) {
      all.forEach(file -> files.add(wrap(file)));
    }
    return new DirectoryStream<>() {
      @Override
      public Iterator<Path> iterator() {
        return files.iterator();
      }

      @Override
      public void close() {}
    };
  }

  @Override
  public SeekableByteChannel newByteChannel(
      Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
      throws IOException {
    return newFileChannel(path, options, attributes);
  }

  @Override
  public void createDirectory(Path path, FileAttribute<?>... attributes) throws IOException {
    inner.createDirectory(plain(path), attributes);
  }

  @Override
  public void delete(Path path) throws IOException {
    inner.delete(plain(path));
  }

  @Override
  public void copy(Path from, Path to, CopyOption... options) throws IOException {
    inner.copy(plain(from), plain(to), options);
  }

  @Override
  public boolean isSameFile(Path one, Path other) throws IOException {
    return inner.isSameFile(plain(one), plain(other));
  }

  @Override
  public boolean isHidden(Path path) throws IOException {
    return inner.isHidden(plain(path));
  }

  @Override
  public FileStore getFileStore(Path path) throws IOException {
    return inner.getFileStore(plain(path));
  }

  @Override
  public <V extends FileAttributeView> V getFileAttributeView(
      Path path, Class<V> type, LinkOption... options) {
    return inner.getFileAttributeView(plain(path), type, options);
  }

  @Override
  public Map<String, Object> readAttributes(Path path, String names, LinkOption... options)
      throws IOException {
    return inner.readAttributes(plain(path), names, options);
  }

  @Override
  public void setAttribute(Path path, String name, Object value, LinkOption... options)
      throws IOException {
    inner.setAttribute(plain(path), name, value, options);
  }

  @Override
  public String getScheme() {
    return "windows";
  }

  @Override
  public FileSystem newFileSystem(URI uri, Map<String, ?> settings) {
    throw new UnsupportedOperationException();
  }

  @Override
  public FileSystem getFileSystem(URI uri) {
    return drives;
  }

  @Override
  public Path getPath(URI uri) {
    throw new UnsupportedOperationException();
  }

  private final class Drives extends FileSystem {
    @Override
    public FileSystemProvider provider() {
      return WindowsDrives.this;
    }

    @Override
    public void close() throws IOException {
      memory.close();
    }

    @Override
    public boolean isOpen() {
      return memory.isOpen();
    }

    @Override
    public boolean isReadOnly() {
      return false;
    }

    @Override
    public String getSeparator() {
      return memory.getSeparator();
    }

    @Override
    public Iterable<Path> getRootDirectories() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Iterable<FileStore> getFileStores() {
      return memory.getFileStores();
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
      return memory.supportedFileAttributeViews();
    }

    @Override
    public Path getPath(String first, String... more) {
      return wrap(memory.getPath(first, more));
    }

    @Override
    public PathMatcher getPathMatcher(String pattern) {
      return memory.getPathMatcher(pattern);
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
      return memory.getUserPrincipalLookupService();
    }

    @Override
    public WatchService newWatchService() {
      throw new UnsupportedOperationException();
    }
  }
}
