<?xml version="1.0" encoding="UTF-8"?>
<!-- What a player downloads: the launchers, the jar, the manual and the licences. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>zip</format>
    <format>tar.gz</format>
  </formats>
  <files>
    <file>
      <source>charnel</source>
      <fileMode>0755</fileMode>
      <lineEnding>unix</lineEnding>
    </file>
    <file>
      <source>src/dist/charnel.cmd</source>
      <lineEnding>crlf</lineEnding>
    </file>
    <file>
      <source>${project.build.directory}/charnel.jar</source>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <includes>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>docs/**</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>src/dist/licences</directory>
      <outputDirectory>licences</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
