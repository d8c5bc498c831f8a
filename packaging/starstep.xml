<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-starstep">
    <comment>starstep document</comment>
    <sub-class-of type="application/json"/>
    <icon name="starstep"/>
    <glob pattern="*.starstep"/>
  </mime-type>
</mime-info>
