<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gmpgo</groupId>
    <artifactId>gmpgo</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gmpgo-runtime</artifactId>
  <description>The scheduler, and everything a goroutine can wait for.</description>

  <dependencies>
    <dependency>
      <groupId>org.jetbrains.lincheck</groupId>
      <artifactId>lincheck</artifactId>
      <version>3.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
