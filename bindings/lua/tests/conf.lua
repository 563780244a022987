function love.conf(settings)
  settings.modules.audio, settings.modules.sound = false, false
end

function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(1)
end
