// Runs trees in BehaviorTree.CPP for trees.py, which plays their leaves. Link it against that library, version 4.
//
// It reads a line with an XML file and the tags of its leaves, each as TAG:port,port. For each tick of a leaf it prints
// the tag and the ports, joined by tabs, and reads 1 or 0. It ends each tree with "=" and the tree's status.
#include <iostream>
#include <sstream>
#include <utility>

#include "behaviortree_cpp/bt_factory.h"

static std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

static BT::NodeStatus relay(BT::TreeNode& node) {
  std::cout << node.registrationName();
  for (const auto& port : std::as_const(node).config().manifest->ports) {
    if (auto value = node.getInput<std::string>(port.first)) std::cout << '\t' << port.first << '=' << *value;
  }
  std::cout << std::endl;
  std::string reply;
  std::getline(std::cin, reply);
  return reply == "1" ? BT::NodeStatus::SUCCESS : BT::NodeStatus::FAILURE;
}

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    const auto words = split(line, '\t');
    try {
      BT::BehaviorTreeFactory factory;
      for (size_t i = 1; i < words.size(); ++i) {
        const auto leaf = split(words[i], ':');
        BT::PortsList ports;
        for (const auto& name : split(leaf[1], ',')) ports.insert(BT::InputPort<std::string>(name));
        if (leaf[0] == "Check") {
          factory.registerSimpleCondition(leaf[0], relay, ports);
        } else {
          factory.registerSimpleAction(leaf[0], relay, ports);
        }
      }
      const auto status = factory.createTreeFromFile(words[0]).tickWhileRunning();
      std::cout << '=' << BT::toStr(status) << std::endl;
    } catch (const std::exception& error) {
      std::cerr << error.what() << std::endl;
      std::cout << "=ERROR" << std::endl;
    }
  }
}
