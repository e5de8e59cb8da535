<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-shiftlens">
    <comment>Shiftlens project</comment>
    <comment xml:lang="de">Shiftlens-Projekt</comment>
    <icon name="shiftlens"/>
    <glob pattern="*.shiftlens"/>
  </mime-type>
</mime-info>
